import { countryIn } from './places.js';

/** Boards write places in these ways, which name no country and still tell which dollar or peso `$` is. */
const PLACES: [country: string, place: RegExp][] = [
  ['AU', /\b(?:NSW|VIC|QLD|TAS|ACT|Adelaide SA|Perth WA|Darwin NT)\b/],
  ['CA', /\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b/],
  ['NZ', /\b(?:Auckland|Waikato|Otago|Bay of Plenty|(?:Christchurch|Wellington) Central)\b/],
  ['MX', /\b(?:Ciudad de M[eé]xico|CDMX|Nuevo León|Jalisco)|, (?:Jal|N\. ?L|Qro|Pue)\./],
];
const WORKDAY_IN_CANADA =
  /^https:\/\/[\w.-]+\.myworkdayjobs\.com\/(?:[^/?]+\/){1,2}job\/(?![^/]*\b(?:USA?|United-States|CA|Tijuana|Mexicali|Ensenada)\b)[^/]+-(?:AB|BC|MB|ON|QC|Alberta|British-Columbia|Ontario|Quebec|Canada)\//;
const DOLLAR = String.raw`(USD|CAD|AUD|NZD|(?:US|U\.S\.|Canadian|Australian) [Dd]ollars)`;
const COUNTRIES: Record<string, string> = { U: 'US', C: 'CA', A: 'AU', N: 'NZ' };
const NOTE = new RegExp(
  String.raw`\bAll (?:(?:salary|pay|compensation|dollar|monetary|listed|posted) )?(?:amounts|figures|salaries|ranges|rates) are (?:\w+ )?in ${DOLLAR}(?:\.|$)`,
  'm',
);
const LABEL_BEFORE = new RegExp(
  String.raw`(?<![\dkK] ?)\((?:in )?${DOLLAR}(?:(?: ?/ ?| per )[a-z]{2,5})?\)(?::| is)? ?$`,
);
const LABEL_AFTER = new RegExp(String.raw`^ (?:\((?:in )?|in )${DOLLAR}(?:[).,]|$)`);

function countryOf(found: RegExpExecArray | null): string | undefined {
  return COUNTRIES[found?.[1]?.charAt(0) ?? ''];
}

export function dollarHomeOfPlace(location: string): string | undefined {
  const home = PLACES.find(([, place]) => place.test(location))?.[0];
  if (!home || /[;|/]| or /.test(location)) return undefined;
  // A postal code is surer than a town's name.
  const towns = home === 'CA' ? [] : location.split(',').filter((part) => /[a-z]/.test(part));
  return towns.every((town) => (countryIn(town) ?? home) === home) ? home : undefined;
}

/** Workday puts a job's first place into its link. */
export function dollarHomeOfLink(link: string): string | undefined {
  return WORKDAY_IN_CANADA.test(link) ? 'CA' : undefined;
}

/** From a note such as "All amounts are in USD". */
export function dollarHomeOfNote(text: string): string | undefined {
  return countryOf(NOTE.exec(text));
}

/** From the words on each side of an amount, as in "Salary (CAD): $90,000". */
export function dollarHomeOfLabel(before: string, after: string): string | undefined {
  return countryOf(LABEL_AFTER.exec(after) ?? LABEL_BEFORE.exec(before));
}
