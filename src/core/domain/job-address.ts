import type { JobSummary } from '../contract/schemas/jobs.js';
import { COUNTRY_CODES, isAbbreviation, isCountryCode } from './countries.js';

export interface JobAddress {
  city?: string;
  region?: string;
  /** An ISO 3166 code. */
  country?: string;
}

/** Everyday names that `Intl.DisplayNames` doesn't give. */
const OTHER_NAMES = {
  AE: 'uae',
  CI: 'ivory coast',
  CZ: 'czech republic',
  GB: 'uk|great britain|england|scotland|wales|northern ireland',
  HK: 'hong kong',
  KR: 'korea',
  NL: 'holland',
  TR: 'turkey|turkiye',
  US: 'usa|united states of america',
};
const US_STATE_OR_COUNTRY = /^(A[LRZ]|C[AO]|DE|GA|I[DLN]|KY|LA|M[ADENOST]|N[CE]|PA|S[CD]|TN|VA)$/;
const CANADIAN_PROVINCE_OR_COUNTRY = /^(NL|NU|PE|SK|YT)$/;
/** `Belfast, NI` is not in Nicaragua, nor `Adelaide, SA` in Saudi Arabia. */
const PART_OF = new Map([
  ['NI', 'GB'],
  ['SA', 'AU'],
]);
const NO_PLACE =
  /(\b(fully|100%) )?\b(remote|hybrid|on-?site|anywhere|worldwide|global|only)\b( (in|from|within)\b)?/gi;

let codesByName: Map<string, string> | undefined;

function learnNames(): Map<string, string> {
  const names = new Map<string, string>();
  for (const language of ['pt', 'es', 'fr', 'de', 'en']) {
    const display = new Intl.DisplayNames(language, { type: 'region' });
    for (const code of COUNTRY_CODES) names.set((display.of(code) ?? code).toLowerCase(), code);
  }
  for (const [code, others] of Object.entries(OTHER_NAMES))
    for (const name of others.split('|')) names.set(name, code);
  return names;
}

function countryNamed(text: string): string | undefined {
  const name = text.replace(/^the |\./gi, '');
  if (isCountryCode(name)) return name;
  return (codesByName ??= learnNames()).get(name.toLowerCase().replace(' and ', ' & '));
}

/** The country in which this name of a country also names a state or province. */
function otherReadingOf(text: string): string | undefined {
  if (US_STATE_OR_COUNTRY.test(text) || /^georgia$/i.test(text)) return 'US';
  return CANADIAN_PROVINCE_OR_COUNTRY.test(text) ? 'CA' : undefined;
}

/** Reads `Austin, TX, USA` or `Remote - US`. What the job leaves in doubt, such as the `DE` of `Dover, DE`, is left out. */
export function addressOf({ location, hiresFrom }: Pick<JobSummary, 'location' | 'hiresFrom'>): JobAddress {
  const hiring = Array.isArray(hiresFrom) ? hiresFrom : [];
  const onlyHiring = hiring.length === 1 ? hiring[0] : undefined;
  const parts = (location ?? '')
    .replace(NO_PLACE, ',')
    .split(/[,():]| [-–—] /)
    .map((part) => part.replace(/^[\s/|–—-]+|[\s/|–—-]+$/g, ''))
    .filter(Boolean);
  const isList =
    parts.some((part) => /[|;/]| or /.test(part)) ||
    (new Set(parts.map(countryNamed)).size > 1 &&
      parts.every((part) => countryNamed(part) && !otherReadingOf(part)));
  if (isList || isAbbreviation(parts.join())) return { country: onlyHiring };

  // Some write the country first, as in "US - Austin".
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  if (parts.length > 1 && /^(USA?|UK)$/.test(first))
    return { city: parts[1], region: parts[2], country: countryNamed(first) };

  const [named, rival] = [countryNamed(last), otherReadingOf(last) ?? PART_OF.get(last)];
  const [city, region] = parts.slice(0, -1).slice(-2);
  if (named && (!rival || hiring.includes(named) || (parts.length > 2 && !hiring.includes(rival))))
    return { city, region, country: named };
  if (named && rival === 'CA' && !hiring.includes('CA')) return { city, region, country: named };
  if (named && rival && hiring.includes(rival)) return { city, region: last, country: rival };
  if (named) return { city, region: last.length > 2 ? last : undefined };
  return { city: parts[0], region: parts[1], country: onlyHiring };
}
