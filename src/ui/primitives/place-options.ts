import { COUNTRY_CODES } from '../../core/domain/countries.js';
import type { Option } from './select-field.js';

export function countryOptions(locale: string): Option[] {
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  const { compare } = new Intl.Collator(locale);
  return COUNTRY_CODES.map((value) => ({ value, label: names.of(value) ?? value })).sort((a, b) =>
    compare(a.label, b.label),
  );
}

/** `current` is always among them: browsers list only one of a zone's names. */
export function timeZoneOptions(current?: string | null): Option[] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', current || 'UTC']);
  return [...zones].sort().map((value) => ({ value, label: value.replaceAll('_', ' ') }));
}
