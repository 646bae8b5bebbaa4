import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import type { Workplace } from '../../../../core/contract/vocabulary.js';
import { COUNTRY_CODES, isCountryCode } from '../../../../core/domain/countries.js';
import { isStateCode } from '../../../platform/states.js';
import { type Posting, quoted, type Warn } from '../posting.js';
import { countriesClosedIn, countriesInText, hasUsNotice } from './countries-in-text.js';
import { countryName } from './country-names.js';
import { countryOfLargestTown } from './gazetteer.js';
import { countriesOfPlaceLine, OFFICE, OWN_PLACE_LINE } from './place-lines.js';
import { countryIn, hiresFromIn, isShorthand, PLACE_COUNT } from './places.js';
import {
  countryOfBoard,
  currencyCountryOfLink,
  isDice,
  isRemoteBoard,
  isRemoteOk,
  showsSeats,
} from './sites.js';
import { plainLine } from './text.js';
import { hiringOfTitle, listOfTitle, regionOfTitle, workplaceOfTitle } from './title-places.js';
import { asksForPresence, isRemoteByText, suggestsPresence } from './workplace-in-text.js';
import { isOnlyWorkplace, workplaceIn, yesOrNo } from './workplace.js';

const MAX_LOCATION_LENGTH = 500;
/** A link whose cell has slipped, or the `state` that a posting is in. */
const NO_PLACE = /^(?:https?:\/\/\S+|open|closed|published|draft)$/;
/** Unlike `Germany or Remote` and `Poland (Remote)`, this names no office or place of filing. */
const REMOTE_IN_PLACE = /^remote ?[-–—(:](?!.*(?:[|;/]| or ))/i;
/** Elsewhere it may be Oregon. */
const OR_AFTER_STATE = /(?<=, [A-Z]{2}) OR /g;
/** More are a region, which a company names in each of its postings for single countries. */
const MAX_NAMED_COUNTRIES = 10;

export interface Whereabouts {
  location: string | null;
  workplace: Workplace | null;
  hiresFrom: HiresFrom | null;
  /** `hiresFrom` is taken from the description. */
  isFromText: boolean;
  /** Where the job is, which may not be where it hires from. */
  country: string | undefined;
}

function workplaceOf(values: Posting, location: string, text: string, warn: Warn): Workplace | null {
  const { workplace = '', title = '', employmentType = '', usualWorkplace = '', applyUrl = '' } = values;
  const flag = yesOrNo(workplace);
  const given = flag || /^full(?:y)?$/i.test(workplace) ? 'remote' : workplaceIn(workplace);
  const hints = [
    workplaceIn(location),
    workplaceOfTitle(title),
    workplaceIn(employmentType),
    workplaceIn(usualWorkplace),
    isRemoteBoard(applyUrl) ? ('remote' as const) : null,
  ];
  const first = given ?? hints.find(Boolean) ?? null;
  if (first !== 'remote') return first;
  // Sources flag hybrid jobs as remote too.
  if (hints.includes('hybrid')) return 'hybrid';
  // A scraper sets its flag wherever the text has the word.
  const isDoubtful =
    flag &&
    !hints.includes('remote') &&
    (asksForPresence(text) || (values.weakFlagHeader !== undefined && suggestsPresence(text)));
  if (isDoubtful)
    warn('It is marked as remote, but its description asks for presence, so the workplace is left out.');
  return flag === false || isDoubtful ? null : first;
}

function addressOf({ city, state, country = '' }: Posting): string {
  // A code says little on its own.
  if (!city && !state && isCountryCode(country)) return countryName(country);
  return [...new Set([city, state, country])].filter(Boolean).join(', ');
}

function locationOf(values: Posting, warn: Warn): string {
  const given = values.location?.replace(/[\r\n]+/g, '; ') ?? addressOf(values);
  // Where a row's cells have slipped, its description can stand here.
  if (given.length > MAX_LOCATION_LENGTH && /<\/(?:p|h[1-6])>/i.test(given)) {
    warn(`The place ${quoted(given)} is a whole text, so it is left out.`);
    return '';
  }
  if (NO_PLACE.test(given)) {
    warn(`${quoted(given)} is not a place, so it is left out.`);
    return '';
  }
  if (PLACE_COUNT.test(given)) return '';
  // Scrapers of Remote OK leave only a wider gap between its places.
  const parted =
    isRemoteOk(values.applyUrl ?? '') && !hiresFromIn(given)
      ? given.replace(/(?<=\p{L})(?<! or| and) {2,}(?=\p{Lu})/gu, ', ')
      : given;
  return plainLine(parted).replace(/, ?(?=,|$)/g, '');
}

function shortened(location: string): string {
  if (location.length <= MAX_LOCATION_LENGTH) return location;
  return `${location.slice(0, MAX_LOCATION_LENGTH - 1).replace(/[\s,;|]+\S*$|\p{Surrogate}$/u, '')}…`;
}

interface Hiring {
  hiresFrom: HiresFrom | null;
  /** A place that the job is filed under is only a sign of where it hires. */
  isInferred?: boolean;
  /** A remote job's place is one country's name, and nothing else. */
  isFiledUnder?: boolean;
  /** The world or one region. A board's choices are coarse, so employers pick such a one and name their countries elsewhere. */
  isCoarse?: boolean;
  /** Its town lies outside the region that is given as its country. */
  isContradicted?: boolean;
}

/** After a town that is not known, a US state's code may also be a country's. */
function liesOutside(region: HiresFrom | null, location: string, ofTowns: HiresFrom | null): boolean {
  if (!Array.isArray(region) || region.length <= 1) return false;
  const code = /, ([A-Z]{2})$/.exec(location)?.[1] ?? '';
  const countries = ofTowns ?? (isStateCode(code, 'US') ? ['US', code] : []);
  return Array.isArray(countries) && countries.length > 0 && !countries.some((one) => region.includes(one));
}

function narrows(given: HiresFrom | null, named: HiresFrom | null): boolean {
  if (!Array.isArray(named) || given === null) return false;
  return given === 'anywhere' || (named.length < given.length && named.every((code) => given.includes(code)));
}

function entriesOf(location: string): string[] {
  return location.split(/[|;]/).map((entry) => entry.trim());
}

/** In `India | Mohali`, a town that is too small to be read alone takes nothing from the country that is `named` beside it. */
function withoutTownsIn(named: string[], entries: string[]): string {
  const rules = { townsCount: true };
  const countries = hiresFromIn(named.join(' | '), rules);
  const isTown = (entry: string): boolean =>
    Array.isArray(countries) &&
    !hiresFromIn(entry, rules) &&
    countries.includes(countryOfLargestTown(entry) ?? '');
  return entries.filter((entry) => !isTown(entry)).join(' | ');
}

/** In `Remote - USA | Orange County HQ | Remote - Canada`, an office that no list knows takes nothing from the rest. */
function hiringOfRemoteEntries(location: string, country?: string): HiresFrom | null {
  const rules = { townsCount: true, country };
  const entries = entriesOf(location);
  const placed = entries.filter(
    (entry) => !isOnlyWorkplace(entry) && (!OFFICE.test(entry) || hiresFromIn(entry, rules)),
  );
  const remote = placed.filter((entry) => workplaceIn(entry) === 'remote' && hiresFromIn(entry, rules));
  return entries.length > 1 && remote.length > 0 ? hiresFromIn(withoutTownsIn(remote, placed), rules) : null;
}

function hiringOfTowns(location: string, country?: string): HiresFrom | null {
  const entries = entriesOf(location.replaceAll(' or ', '|'));
  const countries = entries.filter((entry) => hiresFromIn(entry));
  // In a list of countries, an unknown name is more likely a misspelt one, such as "Columbia".
  const places = countries.length === 1 ? withoutTownsIn(countries, entries) : location;
  return hiresFromIn(places, { townsCount: true, country });
}

function hiringOfPlaces(values: Posting, location: string, isRemote: boolean, country?: string): Hiring {
  if (values.hiresFrom && !isOnlyWorkplace(values.hiresFrom))
    return {
      hiresFrom: hiresFromIn(values.hiresFrom.replace(/['"]/g, ''), {
        codesAreCountries: true,
        townsCount: true,
      }),
    };
  const place = values.location ?? values.city ?? values.state;
  // Without a place of its own, a job may have one in its workplace: "Fully remote (worldwide)".
  const [workplace] = /^[^()]+\(.+\)$/.exec(values.workplace ?? '') ?? [];
  const ofWorkplace = isRemote && !location && workplace && !isShorthand(workplace) && hiresFromIn(workplace);
  if (ofWorkplace) return { hiresFrom: ofWorkplace };
  const ofColumn = values.country && !place && hiresFromIn(values.country, { codesAreCountries: true });
  if (ofColumn) return { hiresFrom: ofColumn };
  // Beside a country, a bare "Anywhere" is anywhere within it.
  if (values.country && country && /^anywhere$/i.test(location))
    return { hiresFrom: [country], isInferred: true };
  // In "Singapore, Singapore" the first is the town of an office.
  if (!isRemote && /^([^,]+)(?:, \1)+$/.test(location)) return { hiresFrom: null };
  // In "Boise, ID or Remote" the town is the other choice, and tells nothing of the remote one.
  const choices = location.split(/[|;/]| or /);
  const isChoice = choices.length > 1 && choices.some((one) => isOnlyWorkplace(one));
  const townsCount = !isChoice && workplaceIn(location) === 'remote';
  const stated = hiresFromIn(location, { townsCount, country });
  const ofTitle = hiringOfTitle(values.title ?? '', isRemote);
  if (isRemote && Array.isArray(stated) && stated.length === 1 && workplaceIn(location) === null) {
    const contradicts = Array.isArray(ofTitle) && !stated.some((code) => ofTitle.includes(code));
    if (contradicts) return { hiresFrom: ofTitle, isInferred: true };
    const listed = listOfTitle(values.title ?? '');
    const isWider = listed.length <= MAX_NAMED_COUNTRIES && listed.includes(stated[0] ?? '');
    return isWider ? { hiresFrom: listed, isInferred: true } : { hiresFrom: stated, isFiledUnder: true };
  }
  // In "Devens, MA / Remote (US; CA)" the office is no part of where the remote job hires.
  const isBesideOffice = isRemote && choices.length > 1 && location.split(/\bremote \(/i).length === 2;
  const bracketed = isBesideOffice ? /\bremote \(([^()]+)\)$/i.exec(location)?.[1] : undefined;
  const ofBrackets = bracketed && !hiresFromIn(location) && hiresFromIn(bracketed);
  if (ofBrackets && !stated) return { hiresFrom: ofBrackets, isInferred: true };
  if (Array.isArray(ofBrackets) && Array.isArray(stated))
    return { hiresFrom: [...new Set([...stated, ...ofBrackets])] };
  const ofEntries = isRemote && !stated && hiringOfRemoteEntries(location, country);
  if (ofEntries) return { hiresFrom: ofEntries, isInferred: true };
  const told = stated ?? ofTitle;
  // LinkedIn files a remote job under one place: "Spain (Remote)".
  const isFiledUnder = stated?.length === 1 && /^[^()]+ \(Remote\)$/.test(location);
  if (told || !isRemote) return { hiresFrom: told, isFiledUnder };
  const filedUnder = isDice(values.applyUrl ?? '') ? /^Remote or (.+)/.exec(location)?.[1] : undefined;
  if (filedUnder) return { hiresFrom: hiringOfTowns(filedUnder, country), isInferred: true };

  // Indeed words a town so, on the site of that town's country. Scrapers also put the American site before other links.
  const ofBoard =
    /^Remote in (?!.*\b(?:Europe|Asia|Africa|America)\b)\p{Lu}[^|;/()]+$/u.test(location) &&
    countryOfBoard(values.applyUrl ?? '');
  const isSeat =
    values.location !== undefined && !/\bonly\b/i.test(location) && showsSeats(values.applyUrl ?? '');
  const ofTowns =
    isChoice || isSeat
      ? null
      : (hiringOfTowns(location, country) ?? (ofBoard && ofBoard !== 'US' ? [ofBoard] : null));
  // One country can't stand for several places, nor for a rule such as "Remote (European time zones)".
  const isOnePlace = choices.length === 1 && (workplaceIn(location) === null || isOnlyWorkplace(place ?? ''));
  const ofCountry =
    isOnePlace && values.country && !/time ?zone/i.test(location)
      ? hiresFromIn(values.country, { codesAreCountries: true })
      : null;
  // The region may be what a scraper searched for, or the town an office.
  return liesOutside(ofCountry, location, ofTowns)
    ? { hiresFrom: null, isContradicted: true }
    : { hiresFrom: ofCountry ?? ofTowns, isInferred: true };
}

function hiringOfFields(values: Posting, location: string, isRemote: boolean, country?: string): Hiring {
  const hiring = hiringOfPlaces(values, location, isRemote, country);
  const { hiresFrom } = hiring;
  const isList = /[|;/&]| (?:and|or) |(?<!remote), (?!remote)/i.test(values.hiresFrom ?? location);
  const isCoarse = hiresFrom === 'anywhere' || (hiresFrom !== null && hiresFrom.length > 1 && !isList);
  const ofTitle = isCoarse ? hiringOfTitle(values.title ?? '', isRemote) : null;
  if (narrows(hiresFrom, ofTitle)) return { hiresFrom: ofTitle };
  // A column may name the part of the world in which "Remote - Germany" lies.
  const isOwnPlace = REMOTE_IN_PLACE.test(location) && !showsSeats(values.applyUrl ?? '');
  const ofPlace = isCoarse && values.hiresFrom && isOwnPlace ? hiresFromIn(location) : null;
  if (narrows(hiresFrom, ofPlace)) return { hiresFrom: ofPlace, isInferred: true };
  const region = hiresFrom === 'anywhere' ? regionOfTitle(values.title ?? '') : null;
  return region ? { hiresFrom: region, isInferred: true } : { isCoarse, ...hiring };
}

/** Null where the text closes the job to all of them. */
function withoutClosed(hiresFrom: HiresFrom | null, text: string): HiresFrom | null {
  const closed = hiresFrom ? countriesClosedIn(text) : [];
  const given: readonly string[] = hiresFrom === 'anywhere' ? COUNTRY_CODES : (hiresFrom ?? []);
  const open = given.filter((code) => !closed.includes(code));
  if (open.length === given.length) return hiresFrom;
  return open.length > 0 ? open : null;
}

/** What the description says, where it knows more than the fields. `unclear` is a limit that can't be read. */
function hiringOfText(
  text: string,
  { hiresFrom, isInferred, isFiledUnder, isCoarse }: Hiring,
  isRemote: boolean,
  country?: string,
): HiresFrom | 'unclear' | null {
  const isStated = Array.isArray(hiresFrom) && !isInferred;
  if (isStated && !isFiledUnder && !isCoarse) return null;
  const { residence, demanded, permit, place, ofPartner, hasUnclearList } = countriesInText(text);
  if (isStated && !isFiledUnder) return narrows(hiresFrom, demanded) ? demanded : null;
  // A board files a job under one of the countries that its text lists.
  if (isStated) {
    const listed = Array.isArray(residence) && residence.length <= MAX_NAMED_COUNTRIES ? residence : [];
    return listed.length > 1 && hiresFrom.every((code) => listed.includes(code)) ? listed : null;
  }
  if (residence === 'anywhere') return isRemote && !hiresFrom && !country ? residence : null;
  if (residence && isRemote) return residence;
  if (hiresFrom === 'anywhere' && hasUnclearList) return 'unclear';
  if (hiresFrom === 'anywhere' && Array.isArray(ofPartner)) return ofPartner;
  const ofNotice = !hiresFrom && country === 'US' && hasUsNotice(text) ? ['US'] : null;
  const readsPlace = isRemote && (!hiresFrom || (hiresFrom === 'anywhere' && OWN_PLACE_LINE.test(text)));
  const told = readsPlace ? ((hiresFrom ? null : place) ?? countriesOfPlaceLine(text)) : null;
  const ofPlace = Array.isArray(told) ? told : null;
  const stated = residence ?? (Array.isArray(hiresFrom) ? null : (permit ?? ofPlace ?? ofNotice));
  // A sentence about another country than the job's is one that the company puts under all its jobs.
  return stated && (!country || stated.includes(country)) ? stated : null;
}

/** A country's own board settles the code in `Woodbridge, CA`. Any Canadian site settles a province's, as in `Paradise (NL)`. */
function countryOfPlace(location: string, link: string): string | undefined {
  const endsInProvince = isStateCode(/([A-Z]{2})\)?$/.exec(location)?.[1] ?? '', 'CA');
  const country = countryOfBoard(link) ?? (endsInProvince ? currencyCountryOfLink(link) : undefined);
  return countryIn(location, false, country);
}

/** `text` is the description's plain text. */
export function whereaboutsOf(values: Posting, warn: Warn, text = ''): Whereabouts {
  const location = locationOf(values, warn);
  const ofFields = workplaceOf(values, location || (values.hiresFrom ?? ''), text, warn);
  const isToldRemote = !ofFields && !values.workplace && isRemoteByText(text);
  if (isToldRemote) warn('That it is remote is taken from the text of the description.');
  const workplace = isToldRemote ? 'remote' : ofFields;
  const isRemote = workplace === 'remote';
  const country =
    (values.country ? countryIn(values.country, true) : undefined) ??
    countryOfPlace(location, values.applyUrl ?? '');

  // The place of a job that only its text calls remote is as often the company's office.
  const hiring = hiringOfFields(
    values,
    location.replace(OR_AFTER_STATE, ' or '),
    ofFields === 'remote',
    country ?? countryOfBoard(values.applyUrl ?? ''),
  );
  const told = hiringOfText(text, hiring, isRemote, country);
  const ofText = told === 'unclear' ? null : told;
  if (told === 'unclear')
    warn(
      'It is listed as open anywhere, but its description limits it in unclear words, so where it hires from is left out.',
    );
  if (values.hiresFrom && !hiring.hiresFrom && !isOnlyWorkplace(values.hiresFrom))
    warn(
      `${quoted(values.hiresFrom)} is not a clear list of countries, so ${ofText ? 'it' : 'where the job hires from'} is left out.`,
    );
  if (hiring.isContradicted)
    warn(`The country ${quoted(values.country ?? '')} doesn't take in the job's place, so it is left out.`);
  const offered = told === 'unclear' ? null : (told ?? hiring.hiresFrom);
  const hiresFrom = withoutClosed(offered, text);
  if (offered && !hiresFrom)
    warn('Its description rules out the country that is given for it, so where it hires from is left out.');
  if (!ofText && hiresFrom && hiring.isInferred)
    warn('Where it hires from is inferred from the place that is given for this remote job.');
  if (values.workplace && !workplace && yesOrNo(values.workplace) === null)
    warn(`The workplace ${quoted(values.workplace)} is not remote, hybrid or on-site, so it is left out.`);
  return {
    location: shortened(location) || null,
    workplace,
    hiresFrom,
    isFromText: hiresFrom !== null && hiresFrom !== hiring.hiresFrom,
    country,
  };
}
