import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import { isCountryCode } from '../../../../core/domain/countries.js';
import { countriesNamed } from './country-names.js';
import { CANADIAN_PROVINCE_CODES, LONG_CODES, US_STATE_CODES } from './regions.js';
import { folded } from './text.js';

const MAX_PLACE_LENGTH = 5000;
const FLAG = /\p{Regional_Indicator}{2}/gu;
const FLAG_OFFSET = 0x1f1e6 - 'A'.charCodeAt(0);
const ANYWHERE = /\b(?:anywhere(?: in the world)?|world ?wide|global(?:ly)?|everywhere|weltweit)\b/;
const FILLER =
  /\b(?:100|fully|full|remote(?:ly)?|remot[oa]|first|friendly|hybrid|on ?site|work|home|wfh|only|based|within|in|from|the|any|all|residents?|nationwide|region|countries|locations?)\b/g;
const EXCEPT = /\b(?:except|excluding|excl|but not|outside(?: of)?)\b\.?/i;
/** With this many countries listed, the source means the world. */
const NEARLY_ALL_COUNTRIES = 240;

interface Place {
  countries: string[];
  /** It names whole countries, not a town or a state in one. */
  isWhole: boolean;
}

export function flagsIn(text: string): string[] {
  return (text.match(FLAG) ?? [])
    .map((flag) => String.fromCharCode(...[...flag].map((half) => (half.codePointAt(0) ?? 0) - FLAG_OFFSET)))
    .filter(isCountryCode);
}

function withoutFiller(text: string): string {
  return folded(text).replace(ANYWHERE, '').replace(FILLER, '').trim();
}

/** `CA`, `DE` and `IN` are countries and US states alike. */
function isDoubleCode(code: string): boolean {
  return isCountryCode(code) && US_STATE_CODES.includes(code);
}

function countriesOfPart(part: string, codesAreCountries: boolean): string[] | undefined {
  if (isCountryCode(part) && (codesAreCountries || !isDoubleCode(part))) return [part];
  // Elsewhere `AUS` and `PHL` are as often Austin and Philadelphia.
  const short = codesAreCountries ? LONG_CODES.get(part) : undefined;
  if (short) return [short];
  const flags = flagsIn(part);
  const words = withoutFiller(part);
  if (flags.length > 0 && (!words || countriesNamed(words))) return flags;
  if (words === 'georgia' && !codesAreCountries) return undefined;
  const halves = part
    .split(/ (?:and|&|und|et|y) | ?\+ ?/i)
    .map((half) => countriesNamed(withoutFiller(half)));
  return countriesNamed(words) ?? (halves.every(Boolean) ? halves.flatMap((half) => half ?? []) : undefined);
}

function countryOfTown(parts: string[], named: (string[] | undefined)[]): string[] {
  const last = parts.at(-1)?.replace(/ \d{5}$/, '') ?? '';
  if (parts.some((part) => CANADIAN_PROVINCE_CODES.includes(part))) return ['CA'];
  if (US_STATE_CODES.includes(last) && !isDoubleCode(last)) return ['US'];
  // A name that is not known after a country's may be another country.
  const [country, ...others] = named.filter(Boolean);
  const isLast = country?.length === 1 && others.length === 0 && named.at(-1) === country;
  return isLast ? country : flagsIn(parts.join(' '));
}

function placeOf(text: string, codesAreCountries: boolean): Place | null {
  const parts = text
    .split(/[,()[\]:]|\s[-–—]\s?|(?<=remote)[-–—]|[-–—](?=remote)/i)
    .map((part) => part.trim().replace(/^(?:and|or|&) /, ''))
    .filter((part) => withoutFiller(part) || isCountryCode(part) || flagsIn(part).length > 0);
  if (parts.length === 0) return null;
  const named = parts.map((part) => countriesOfPart(part, codesAreCountries));
  if (named.every(Boolean))
    return { countries: named.flatMap((countries) => countries ?? []), isWhole: true };
  return { countries: countryOfTown(parts, named), isWhole: false };
}

function placesIn(text: string, codesAreCountries: boolean): Place[] {
  if (text.length > MAX_PLACE_LENGTH) return [{ countries: [], isWhole: false }];
  // A list of bare codes is of countries once one of them can't be a state.
  const codes = /^(?:[A-Z]{2}\W+)+[A-Z]{2}\W*$/.test(text.replace(/^remote\W+/i, ''))
    ? (text.match(/\b[A-Z]{2}\b/g) ?? [])
    : [];
  const isCodeList =
    codes.length > 0 &&
    codes.every((code) => isCountryCode(code) || code === 'UK') &&
    !codes.every(isDoubleCode);
  return text.split(/[|;/\n•·]| or /).flatMap((one) => placeOf(one, codesAreCountries || isCodeList) ?? []);
}

export interface PlaceRules {
  /** The text is from a column of countries, so `CA` is Canada. */
  codesAreCountries?: boolean;
  /** For a remote job `Ontario, Canada` tells the country that it hires from. An office's town doesn't. */
  townsCount?: boolean;
}

/** Where a text such as `Remote (Canada)` or `Germany | Norway` hires from. Null unless all of it is clear. */
export function hiresFromIn(
  text: string,
  { codesAreCountries = false, townsCount = false }: PlaceRules = {},
): HiresFrom | null {
  const [included = '', excluded] = text.split(EXCEPT);
  const places = placesIn(included, codesAreCountries);
  if (places.length === 0)
    return excluded === undefined && ANYWHERE.test(folded(included)) ? 'anywhere' : null;
  if (!places.every(({ countries, isWhole }) => countries.length > 0 && (isWhole || townsCount))) return null;

  const left = excluded === undefined ? [] : hiresFromIn(excluded, { codesAreCountries });
  if (!Array.isArray(left)) return null;
  const countries = [...new Set(places.flatMap((place) => place.countries))].filter(
    (code) => !left.includes(code),
  );
  if (countries.length >= NEARLY_ALL_COUNTRIES) return 'anywhere';
  return countries.length > 0 ? countries : null;
}

/** The one country that a place lies in, if it tells. */
export function countryIn(text: string, codesAreCountries = false): string | undefined {
  const countries = hiresFromIn(text, { codesAreCountries, townsCount: true });
  return Array.isArray(countries) && countries.length === 1 ? countries[0] : undefined;
}
