import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import { COUNTRY_CODES, isAbbreviation, isCountryCode } from '../../../../core/domain/countries.js';
import { memoized } from '../../../../core/domain/memoized.js';
import { folded } from '../../../platform/folded.js';
import { countryOfState, isStateCode } from '../../../platform/states.js';
import { countryOfTown, isProvinceOf } from '../../../platform/towns.js';
import { bestKnownAs, countryOfAddress } from './addresses.js';
import { countriesNamed } from './country-names.js';
import { flagsIn } from './flags.js';
import { withoutFormalNames } from './formal-names.js';
import { countryOfCodedTown, isTownOfState } from './gazetteer.js';
import { withCountryOfAddress } from './local-addresses.js';
import { LONG_CODES } from './regions.js';
import { DAMAGED_DASH } from './text.js';

const MAX_PLACE_LENGTH = 5000;
const MAX_WORDS_OF_ADDRESS = 6;

/** Workday's lists only count the places of a job that has several. */
export const PLACE_COUNT: RegExp = /^\d+ Locations$/;

const ANYWHERE =
  /\b(?:anywhere(?: in the world| on the globe| on earth)?|world ?wide|global(?:ly)?|everywhere|weltweit|qualquer lugar|cualquier lugar)\b/;
/** In a list it takes in the other places. "Anywhere, US" and "Global (EMEA)" are narrowed by theirs. */
const WORLD_IN_LIST = /(?:^|[,|;])\W{0,5}world ?wide *(?:[,|;]|$)/i;
const FILLER =
  /\b(?:remote ok|100|fully|full(?! time)|remote(?:ly)?|(?:(?:da|en|trabalho|trabajo) )?remot[oa]|a distance|telecommute|telework|at home|(?:full|part) time|pan|teletravail|teletrabajo|homeoffice|innerhalb|virtual|first|friendly|hybrid|on ?site|work|job|home(?: ?worker)?|office|hq|wfh|only|based|within|across|throughout|in|from|the|any|all|todo|either|various|multiple|select(?:ed)?|certain|residents?|nation(?:al|wide)|wide|travel required|open|distributed|eligible|flexible|flexibility|opportunity|position|role|region|(?<=emea |apac |latam )regions|e regiao|y alrededores|et peripherie|und umgebung|area|metropolitan|metroplex|(?<=delhi )ncr|countries(?: of)?|locations?)\b/g;
/** Words for a part of one country, as in "US East Coast". Eastern Europe is not Europe, so they count for no region. */
const PART_OF_COUNTRY =
  /\b(?:(?:north|south|mid)?(?:east|west)(?:ern)?|(?:nor|sou)th(?:ern)?|central|coast|mainland|greater|metro|(?<!united )states?)\b/g;
const EXCEPT = /\b(?:except(?: for| in)?|excluding|excl|(?:but )?not(?: in)?|outside(?: of)?)\b\.?/i;
const ZONE_ASIDE =
  /\b(?:time ?zones?|hours|[ECMP][SD]T|ET(?=\W*$)|CES?T|GMT|UTC|(?:east|west) coast)(?![\w\p{L}])|^\([ECMP]T(?:\/| or )[ECMP]T$/iu;
const SEPARATOR = /[,()[\]:]|\s[-–—]\s?|(?<=remote)[-–—]|[-–—](?=remote)/i;
/** What is left of a dash or a bullet that was read in the wrong encoding. */
const DAMAGED_SEPARATOR = new RegExp(` (?:${DAMAGED_DASH}|â€?¢) `, 'g');
/** After a mere space, other codes may be a trade or a time zone: `Remote QA`, `Remote PT`. `Remote OK` names no state. */
const SURE_CODES = 'US USA UK GB AU NZ IE FR ES PL BE CH SE DK BR MX JP'.split(' ');
const SPACED_CODES = /^ ?([\p{L} ]{2,40}?\p{Ll})(?<!\b(?:in|and|the|of))((?: [A-Z]{2,3}){1,2}) ?$/u;
/** After a town these are as often countries as US states. The other double codes nearly always are states. */
const BUSY_COUNTRIES = ['AR', 'CA', 'CO', 'DE', 'ID', 'IL', 'IN', 'MA'];
/** Hardly a job hires from the countries with these codes alone, so even without a town they are US states. */
const QUIET_COUNTRIES = ['KY', 'MN', 'MO', 'NC', 'NE', 'SD', 'VA'];
/** After a town that is too small for the gazetteer, these are as often Brazil's states as countries. */
const OFTEN_BRAZILIAN = ['AM', 'BA', 'MG', 'RS', 'TO'];
/** Outside a column of countries, these are as often towns by their airports. */
const AIRPORTS = ['AUS', 'PHL', 'FRA', 'IND', 'PER', 'COL', 'CHE', 'MAR'];
/** After a town, `NI` may be Northern Ireland and `SA` South Africa. */
const ALSO_MEANT: Record<string, string> = { NI: 'GB', SA: 'ZA' };
/** Among this many codes of countries, an abbreviation is one too. */
const LONG_CODE_LIST = 4;
/** With this many countries listed, the source means the world. */
const NEARLY_ALL_COUNTRIES = 240;

interface Place {
  countries: string[];
  /** It names whole countries, not a town or a state in one. */
  isWhole: boolean;
  /** The countries that it may lie in, where it ends in a code such as `CA`. The job's own country picks among them. */
  readings?: string[];
}

const withoutFiller = memoized((text) =>
  folded(text).replace(ANYWHERE, '').replace(FILLER, '').replace(/ +/g, ' ').trim(),
);

/** `CA`, `DE` and `IN` are countries and US states alike. */
function isDoubleCode(code: string): boolean {
  return isCountryCode(code) && isStateCode(code, 'US');
}

function countriesOfCode(text: string, codesAreCountries: boolean): string[] | undefined {
  const code = codesAreCountries && text.length === 2 && text !== 'no' ? text.toUpperCase() : text;
  if (isCountryCode(code) && (codesAreCountries || !isDoubleCode(code))) return [code];
  const country = codesAreCountries || !AIRPORTS.includes(code) ? LONG_CODES.get(code) : undefined;
  return country ? [country] : undefined;
}

function countriesOfPart(part: string, codesAreCountries: boolean): string[] | undefined {
  const coded = countriesOfCode(part, codesAreCountries);
  if (coded) return coded;
  const flags = flagsIn(part);
  const words = withoutFiller(part);
  if (flags.length > 0 && (!words || countriesNamed(words))) return flags;
  if (words === 'georgia' && !codesAreCountries) return undefined;
  const halves = part
    .split(/ (?:and|und|et|y|e) |[+&]/i)
    .map(
      (half) =>
        countriesNamed(withoutFiller(half)) ??
        (half.trim().length === 3 ? countriesOfCode(half.trim(), false) : undefined),
    );
  return countriesNamed(words) ?? (halves.every(Boolean) ? halves.flatMap((half) => half ?? []) : undefined);
}

/** From `Paris France` or `Calgary Alberta Canada`, where a scraper dropped the commas. All names must agree. */
function countryOfUnparted(words: string[]): string | undefined {
  if (words.length > MAX_WORDS_OF_ADDRESS) return undefined;
  for (let cut = 1; cut < words.length; cut++) {
    const halves = [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
    for (const [rest = '', name = ''] of [halves, halves.toReversed()]) {
      const [country, other] = countriesNamed(name) ?? [];
      if (!country || other) continue;
      const ofRest = bestKnownAs(rest) ?? countryOfUnparted(rest.split(' '));
      if (ofRest === country) return country;
    }
    const ofAddress = halves.every((half) => countriesNamed(half))
      ? undefined
      : countryOfAddress(halves, false);
    if (ofAddress) return ofAddress;
  }
  return undefined;
}

/** The country of a part such as `Texas`, `US Texas`, `Berlin` or `US East Coast`. */
function countryAround(part: string): string | undefined {
  const words = withoutFiller(part);
  const core = words.replace(PART_OF_COUNTRY, '').trim();
  const [named, other] = core === words || core === 'georgia' ? [] : (countriesNamed(core) ?? []);
  return (
    countryOfState(words.replace(/^us /, '')) ??
    countryOfState(core) ??
    countryOfTown(core) ??
    countryOfTown(part) ??
    (other ? undefined : named) ??
    countryOfUnparted(words.split(' '))
  );
}

/** `IN, US` is Indiana and `PR, Brazil` is Paraná, although both could be lists of countries. */
function countryBesideState(parts: string[]): string | undefined {
  if (parts.length !== 2 && parts.length !== 3) return undefined;
  const [state = '', last = ''] = parts.slice(-2);
  const [first = '', second = ''] = parts;
  const [country = '', other] = countriesOfPart(last, true) ?? [];
  const isAfterTown = parts.length === 3 && !countriesOfPart(first, true);
  if (!other && (parts.length === 2 || isAfterTown) && isStateCode(state, country)) return country;
  const isTownLast = parts.length === 2 || !countriesOfPart(last, true);
  return isTownLast && countriesOfPart(first, false)?.join() === 'US' && isStateCode(second, 'US')
    ? 'US'
    : undefined;
}

function placeOfTown(parts: string[], named: (string[] | undefined)[]): Place {
  const within = (...countries: string[]): Place => ({ countries, isWhole: false });
  const last = parts.at(-1)?.replace(/ \d{5}$/, '') ?? '';
  const around = parts.map(countryAround);
  // `Chennai, TN` is not in Tennessee, nor `Curitiba, PR` in Puerto Rico.
  const ofFirst = around[0] ?? named[0]?.join() ?? '';
  const isOwnCode = ofFirst === last || isStateCode(last, ofFirst) || isProvinceOf(parts[0] ?? '', last);
  const isTownKnown = isAbbreviation(last) && countryOfTown(withoutFiller(parts[0] ?? '')) === ofFirst;
  if (ofFirst && (isOwnCode || isTownKnown)) {
    // `Ontario, CA` is in California where the job is known to be in the US.
    const readings = isTownOfState(parts[0] ?? '', 'US', last) ? ['US'] : undefined;
    return { ...within(ofFirst), readings };
  }
  if (!isCountryCode(last) && isStateCode(last, 'US'))
    return new Set(named.flatMap((countries) => countries ?? [])).size > 1 ? within() : within('US');
  if (parts.some((part) => !isCountryCode(part) && part !== 'NT' && isStateCode(part, 'CA')))
    return within('CA');
  if (last === 'CA' && parts.length > 2 && countryOfCodedTown(parts.at(-2) ?? '', last) === 'US')
    return within('US');
  const hasZipCode = /^[A-Z]{2} \d{5}$/.test(parts.at(-1) ?? '');
  if (hasZipCode && isStateCode(last, 'US') && !around.some(Boolean)) return within('US');
  const ofState = ['BR', 'AU'].find((country) => isStateCode(last, country) && !isStateCode(last, 'IN'));
  if (ofState && parts.length === 2 && !isCountryCode(last) && !ofFirst) return within(ofState);
  const long = LONG_CODES.get(last);
  if (long && around.includes(long)) return within(long);
  if (isDoubleCode(last) || folded(last) === 'georgia') {
    const readings = ['US', isDoubleCode(last) ? last : 'GE'];
    const known = around.find((country = '') => readings.includes(country));
    const isState =
      parts.length > 1
        ? isDoubleCode(last) && !BUSY_COUNTRIES.includes(last)
        : QUIET_COUNTRIES.includes(last);
    if (known ?? isState) return within(known ?? 'US');
    return { ...within(), readings };
  }
  // "Leeds, England, United Kingdom" names its country twice.
  const [country, other] = new Set(named.flatMap((countries) => countries ?? []));
  const isOnly = named.filter(Boolean).length === 1 || around.every((one) => !one || one === country);
  if (country && !other && named.at(-1) && isOnly) return within(country);
  // A name that is not known after a country's may be another country.
  const each = parts.map((_, index) => named[index] ?? around[index]);
  const state = countryOfState(withoutFiller(last));
  // `Cheshire, Connecticut` is a town, and `Texas, Ontario` and `Canada, Texas` are lists.
  const isTownFirst = [undefined, 'GB'].includes(countryOfState(parts[0] ?? ''));
  const isList = named[0] !== undefined && !/^(?!US|UK)[A-Z]{2}$/.test(parts[0] ?? '');
  if (state && parts.length === 2 && !isList && isTownFirst) return within(state);
  // A district that no list knows may stand before its town and state.
  if (state && parts.length === 3 && !each[0] && countryOfTown(parts[1] ?? '') === state)
    return within(state);
  return each.every(Boolean)
    ? within(...each.flatMap((one) => one ?? []))
    : within(...flagsIn(parts.join(' ')));
}

/** In `Town, XX` the town tells what the code is. What the code alone suggests stays a reading. */
function withTownLookedUp(place: Place, [town = '', code = '', more]: string[]): Place {
  if (more || !/^[A-Z]{2}$/.test(code) || countryAround(town)) return place;
  // `Franca, SP` is a town, but `Peru, IN` may be two countries.
  if (countriesOfPart(town, true) && isCountryCode(code)) return place;
  const country =
    countryOfCodedTown(town, code) ??
    countryOfCodedTown(withoutFiller(town), code) ??
    (ALSO_MEANT[code] && countryOfCodedTown(town, ALSO_MEANT[code]));
  if (country) return { countries: [country], isWhole: false, readings: place.readings ?? place.countries };
  if (OFTEN_BRAZILIAN.includes(code)) return { countries: [], isWhole: false, readings: [code, 'BR'] };
  // The list lacks some of Canada's towns, and `NL`, `PE` and `SK` are provinces too.
  return isStateCode(code, 'CA') ? { ...place, readings: ['CA'] } : place;
}

/** Puts a comma before each code of `Toronto ON CA` and `Remote AU`. Behind a town, the code must fit that town. */
function withCommas(text: string): string {
  const [, name = '', codes = ''] = SPACED_CODES.exec(text) ?? [];
  const [first = '', ...others] = codes.trim().split(' ');
  const country = countryAround(name);
  const fits = withoutFiller(name)
    ? country === first ||
      countryOfCodedTown(name, first) !== undefined ||
      isStateCode(first, country ?? '') ||
      (isStateCode(first, 'US') && /^USA?$/.test(others.join()))
    : SURE_CODES.includes(first) || (first !== 'OK' && isStateCode(first, 'US'));
  return fits ? [name, first, ...others].join(', ') : text;
}

/** `EMEA - Germany` and `LATAM (Brazil, Chile)` narrow a region down, while `Europe, Germany` is a list. */
function narrowest(afterRegion: string, [region = [], ...others]: string[][]): string[] {
  const within = others.flat();
  const isPath =
    /^(?:(?:\)| \(remote\))(?!.*remote))? ?[(:–—-](?! ?(?:remote\)|[+&]|and ))/i.test(afterRegion) &&
    !/\b(?:HQ|office)/i.test(afterRegion);
  const isNarrowed = isPath && within.length > 0 && within.every((code) => region.includes(code));
  return isNarrowed ? within : [...region, ...within];
}

/** In `Saudi Arabia (SA)` the name tells what the code is. */
function abbreviationsIn(parts: string[]): string[] {
  const isNamed = (code: string): boolean =>
    parts.some((part) => countriesNamed(withoutFiller(part))?.join() === code);
  return parts.filter((part) => isAbbreviation(part) && !isNamed(part));
}

function placeOf(
  text: string,
  codesAreCountries: boolean,
  isCodeList: boolean,
  hasManyCodes: boolean,
): Place | null {
  const written = withCommas(withCountryOfAddress(text).replace(/(?<= [A-Z]{3}) \(Remote\)$/, ''))
    .replace(/[a-z]{2}$(?<=^(?!remote|anywhere|usa?,)[a-z .]+, ..)/, (code) => code.toUpperCase())
    .replace(/^([^,]+), ([A-Za-z][a-z])$/, (both, town: string, code: string) =>
      countryOfCodedTown(town, code.toUpperCase()) && !countriesNamed(town)
        ? `${town}, ${code.toUpperCase()}`
        : both,
    )
    .replace(/(?<=[a-z], [A-Z]{2})(?: only\b|\.$)/, '')
    .replace(/(?<=, [A-Z]{2}|United States)(?: \d{5})?(?:\+\d+ locations?| \([^()]+ area\)){1,2} ?$/, '')
    .replace(/^([^,]+)(, [^,]{4,})\2$/, '$1$2')
    .replace(/(?<=^ ?(?:Hong Kong|Maca[ou]))(?: SAR)?, China ?$/, '')
    .replace(/^ ?NA(?= (?:- |\()(?:US|United States|Canada))/, 'North America')
    .replace(/(?<=America|Africa|Ireland) \((?:NA|NI|SA)\)/, '')
    .replace(/(?<=\b(?:USA?|United States|Canada) (?:- |\())PT\b/, '')
    .replace(/(?<=\b(?:USA?|United States|Canada|UK)) \((?:north|south|mid)-?(?:east|west)\)/i, '')
    .replace(/^ ?Remote in (?!NA|ET|PT|SA)(?=[A-Z]{2} ?$)/, 'Remote, ')
    .replace(/\b(USA?|[A-Z]{2}|(?<=^AU-)[A-Z]{3})-(?=\p{Lu})/gu, '$1, ')
    .replace(/(?<=\b(?:USA?|United States|Canada|UK|United Kingdom)),? \d{5}(?:-\d{4})? ?$/, '')
    .replace(/(?<=^ ?(?:Remote\W{1,3})?)USA? ([A-Z]{2}) ?$/, (both, code: string) =>
      isStateCode(code, 'US') && code !== 'CA' ? `US, ${code}` : both,
    );
  const parts = written
    .split(SEPARATOR)
    .map((part) => part.trim().replace(/^(?:and|or|&) /, ''))
    .filter((part) => withoutFiller(part) || isCountryCode(part) || flagsIn(part).length > 0);
  const [first] = parts;
  if (first === undefined) return null;
  // A column of countries may hold `US, CA`, but never `Indiana, US` in codes.
  const ofState = codesAreCountries && parts.every(isCountryCode) ? undefined : countryBesideState(parts);
  if (ofState) return { countries: [ofState], isWhole: false };
  // In `Town, XX` the job's own country has a say, so that is looked up last.
  const endsInCode = parts.length === 2 && /^[A-Z]{2}$/.test(parts[1] ?? '');
  const ofAddress = endsInCode
    ? undefined
    : countryOfAddress(parts, /^[^,()]*[-–—][^,()]*(?:\([^,()]*\))? ?$/.test(text));
  if (ofAddress) return { countries: [ofAddress], isWhole: false };
  if (parts.length <= 3 && /^georgia,(?:usa?|united states)/.test(parts.slice(-2).map(folded).join()))
    return { countries: ['US'], isWhole: false };
  const others = parts.filter((part) => withoutFiller(part) !== 'georgia');
  // Among countries other than the US, Georgia is one too.
  const isAbroad =
    others.length > (others[0] === first ? 1 : 0) &&
    others.length < parts.length &&
    others.every((part) => countriesNamed(withoutFiller(part))?.includes('US') === false);
  const named = parts.map((part) => countriesOfPart(part, codesAreCountries || isCodeList || isAbroad));
  if (!named.every((countries) => countries !== undefined))
    return withTownLookedUp(placeOfTown(parts, named), parts);
  const unsure = codesAreCountries || hasManyCodes ? [] : abbreviationsIn(parts);
  if (unsure.length > 0) return { countries: [], isWhole: false, readings: parts.length === 1 ? unsure : [] };
  return { countries: narrowest(written.slice(written.indexOf(first) + first.length), named), isWhole: true };
}

/** In `Canada (ON, BC or NS only)` the codes are that country's provinces, and no further places. */
function countryOfOwnStates(text: string): string | undefined {
  const [, before = '', listed = ''] = /^([^()|;]+)\(([^()]+)\)$/.exec(text) ?? [];
  const codes = listed.split(/\W+/).filter((word) => !/^(?:or|and|only|remote|)$/i.test(word));
  const [country = '', other] = countriesNamed(withoutFiller(before)) ?? [];
  return !other && codes.length > 1 && codes.every((code) => isStateCode(code, country))
    ? country
    : undefined;
}

function listedPlaces(text: string, codesAreCountries: boolean): Place[] {
  const ofStates = countryOfOwnStates(text);
  if (ofStates) return [{ countries: [ofStates], isWhole: false }];
  // A list of bare codes is of countries once one of them can't be a state.
  const codes = text.replace(/^remote| or /gi, ' ').match(/\w+/g) ?? [];
  const isCodeList =
    codes.length > 1 &&
    codes.every((code) => isCountryCode(code) || code === 'UK' || (code === 'USA' && / or /.test(text))) &&
    !codes.every(isDoubleCode);
  const hasManyCodes = codes.filter(isCountryCode).length >= LONG_CODE_LIST;
  return withoutFormalNames(text)
    .replace(DAMAGED_SEPARATOR, (damaged) => (damaged.includes('¢') ? ' | ' : ' - '))
    .split(/[|;/\n•·]| (?:or|o|ou|oder) /)
    .flatMap((one) => placeOf(one, codesAreCountries, isCodeList, hasManyCodes) ?? []);
}

// A row's place is read several times, and most places stand in many rows.
const placesOfCountries = memoized((text) => listedPlaces(text, true));
const placesOfLocation = memoized((text) => listedPlaces(text, false));

function placesIn(text: string, { codesAreCountries, country }: PlaceRules): Place[] {
  const places = (codesAreCountries ? placesOfCountries : placesOfLocation)(text);
  // In "Fremont, CA or Remote (US)" the other place tells what `CA` is.
  const known = new Set([country, ...places.flatMap(({ countries }) => countries)]);
  return places.map((place) => {
    const isConfirmed = country && place.readings?.includes(country);
    if (place.countries.length > 0) return isConfirmed ? { countries: [country], isWhole: false } : place;
    const [reading, other] = place.readings?.filter((one) => known.has(one)) ?? [];
    return reading && !other ? { countries: [reading], isWhole: false } : place;
  });
}

export interface PlaceRules {
  /** The text is from a column of countries, so `CA` is Canada. */
  codesAreCountries?: boolean;
  /** For a remote job `Ontario, Canada` tells the country that it hires from. An office's town doesn't. */
  townsCount?: boolean;
  /** The job's country by another field. It settles a code such as `CA`. */
  country?: string;
}

function isAboutZones(aside: string): boolean {
  return ZONE_ASIDE.test(aside) && !/\bUSA? (?:east|west)/i.test(aside) && !EXCEPT.test(aside);
}

/** The whole countries that an exception takes away. Null where it is unclear. */
function excludedBy(text: string, included: string[]): string[] | null {
  // Nobody excepts a country from itself, so these are its states or towns.
  if (included.length === 1) return [];
  const places = placesIn(text, {});
  if (places.length === 0 || places.some(({ countries }) => countries.length === 0)) return null;
  return places.flatMap(({ countries, isWhole }) => (isWhole ? countries : []));
}

/** Where a text such as `Remote (Canada)` or `Germany | Norway` hires from. Null unless all of it is clear. */
export function hiresFromIn(text: string, rules: PlaceRules = {}): HiresFrom | null {
  if (text.length > MAX_PLACE_LENGTH) return null;
  const withoutZones = text.replace(/[(,][^(),]*/g, (aside) =>
    isAboutZones(aside) ? aside.charAt(0) : aside,
  );
  const [included = '', ...exceptions] = withoutZones.split(EXCEPT);
  const places = placesIn(included, rules);
  // "Anywhere (UTC-3 to UTC+3)" is not anywhere.
  const namesWorld = places.length === 0 ? ANYWHERE.test(folded(included)) : WORLD_IN_LIST.test(included);
  const isAnywhere = namesWorld && withoutZones === text;
  if (!places.every(({ countries, isWhole }) => countries.length > 0 && (isWhole || rules.townsCount)))
    return null;

  const named = isAnywhere ? [...COUNTRY_CODES] : [...new Set(places.flatMap((place) => place.countries))];
  const excluded = exceptions.length > 0 ? excludedBy(exceptions.join(','), named) : [];
  if (!excluded) return null;
  if (excluded.length === 0 && named.length >= NEARLY_ALL_COUNTRIES) return 'anywhere';
  const countries = named.filter((code) => !excluded.includes(code));
  return countries.length > 0 ? countries : null;
}

/** Tells `Remote, IT` and `AI or ML`, which in a title or a sentence are a trade or part time more often than a place. */
export function isShorthand(text: string): boolean {
  return /^(?:(?:ai|bi|hr|it|ml|pm|pt|qa|tv|and|or)(?: |$))+$/.test(withoutFiller(text));
}

/** The one country that a place lies in, if it tells. `country` settles a code such as `CA`. */
export function countryIn(text: string, codesAreCountries = false, country?: string): string | undefined {
  const countries = hiresFromIn(text, { codesAreCountries, townsCount: true, country });
  return Array.isArray(countries) && countries.length === 1 ? countries[0] : undefined;
}
