import type { Whereabouts } from '../../core/domain/eligibility.js';

type ZonedLocale = Intl.Locale & { getTimeZones?: () => string[]; timeZones?: string[] };

/** Tries every two letters, which weighs less than a list of countries. */
function countryOf(timeZone: string): string | undefined {
  for (let pair = 0; pair < 26 * 26; pair++) {
    const region = String.fromCharCode(65 + pair / 26, 65 + (pair % 26));
    const locale: ZonedLocale = new Intl.Locale(`und-${region}`);
    if ((locale.getTimeZones?.() ?? locale.timeZones)?.includes(timeZone)) return locale.region;
  }
  return undefined;
}

/** The browser's time zone and that zone's country. Its language is no guide: en-US is used everywhere. */
export function guessWhereabouts(): Whereabouts {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  // A browser that cannot tell its zone gives a name that it refuses itself.
  return timeZone === 'Etc/Unknown' ? {} : { timeZone, country: countryOf(timeZone) };
}
