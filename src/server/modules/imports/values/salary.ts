import { type Salary, salary } from '../../../../core/contract/schemas/job-fields.js';
import { type Posting, quoted, type Warn } from '../posting.js';
import {
  currencyOfCountry,
  hasSharedSign,
  namedCurrencies,
  readCurrency,
  WRITTEN_AS_DOLLAR,
} from './currencies.js';
import { WITH_VARIABLE_PART } from './on-target.js';
import { NOT_PAY, payInText, SIGNS, type StatedPay } from './pay-in-text.js';
import {
  evidentPeriod,
  isImplausible,
  isInOddCents,
  isOtherPeriod,
  MAX_PAY_LENGTH,
  type Pay,
  parsePay,
  readPeriod,
} from './pay.js';

export interface PayHints {
  /** Where the job is. It settles which dollar `$` is. */
  country?: string;
  /** Chosen by whoever imports, for pay that names none. */
  currency?: string;
  /** The only currency that the rest of the file uses. */
  fileCurrency?: string;
  /** The source fills its pay field with its own guess where the employer left it empty. */
  mayBeEstimate?: boolean;
}

export type PayValues = Omit<Posting, 'row'>;

/** A scraper may save its own locale's currency beside an amount in dollars. */
const NO_DOLLAR = /^(?:EUR|GBP|INR|JPY|CHF|PLN)$/i;
const NOT_ONE_RANGE = 'is not one amount or range in one currency, by the hour, day, week, month or year';

/** With these, a sentence's amounts are for part of the time, or for other work than the usual. */
const QUALIFIED =
  /^\W?-\W?\d|\b(?:pro[- ]?rata|actual|comms?|uncapped|overtime|fixed[- ](?:price|fee)|lump sum|for the (?:semester|season|summer|term)|after|for (?:the |an? )?\d+[- ](?:month|week))/i;

/** Amounts with nothing beside them that could be the name of a currency. */
const BARE_AMOUNTS =
  /^(?:[\d\s.,'’+/\p{Pd}]|(?<![a-z])(?:k|to|up|from|per|p\.?a|doe|an?|h|hr|yr|mo|(?:hour|week|month|year)(?:ly)?|day|daily|annum|annual(?:ly)?)(?![a-z]))*$/iu;

/** Bare numbers with decimals may count thousands. */
const IN_CENTS = /^[^\p{L}\d]*[$€£] ?\d\d\.\d\d(?: ?\p{Pd} ?| to )[$€£]? ?\d\d\.\d\d(?: [A-Z]{3})?$/u;
/** The base pay in `£50,000 / OTE: £100,000` and `£30k base / £60k OTE`. */
const BEFORE_ON_TARGET =
  /^[^/]{2,40}?(?:[\dk]| [A-Z]{3}|bas(?:e|ic))(?= ?[/\p{Pd}] ?OTE:? ?[$€£]?\d+(?:[,.]\d{3}|k)|(?<=bas(?:e|ic)) ?\/ ?[$€£]?[\d,.]+k? OTE)/iu;

export function leftOutWarning(text: string, why: string): string {
  return `The pay ${quoted(text)} ${why}, so it is left out.`;
}

export function leftOut(text: string, why: string, warn: Warn): null {
  warn(leftOutWarning(text, why));
  return null;
}

function checked({ text, min, max, currency, period }: StatedPay, warn: Warn): Salary | null {
  if (!period) return leftOut(text, "doesn't say whether it is by the hour, day, week, month or year", warn);
  if (isImplausible({ min, max, currency, period }))
    return leftOut(
      text,
      period === 'hour' ? 'reads as thousands an hour' : `is unlikely to be a ${period}'s pay`,
      warn,
    );
  const result = salary.safeParse({ min: max ? min || null : min, max: max || null, currency, period });
  if (result.success) return result.data;
  const isReversed = (min ?? 0) > (max || Infinity);
  return leftOut(text, isReversed ? 'has its minimum above its maximum' : 'is too large', warn);
}

/** Ranges by level or by city are spanned. Of several currencies the job's own is taken, or else the first. */
export function spanOf(ranges: StatedPay[], country: string | undefined, warn: Warn): Salary | null {
  const chosen = ranges.find(({ currency }) => currency === currencyOfCountry(country)) ?? ranges[0];
  if (!chosen) return null;
  const alike = ranges.filter(
    ({ currency, period }) => currency === chosen.currency && period === chosen.period,
  );
  for (const { text } of ranges.filter((range) => !alike.includes(range)))
    leftOut(text, "has another currency or period than the job's main range", warn);
  const end = (name: 'min' | 'max'): number | null => {
    const amounts = alike.flatMap((range) => range[name] || []);
    return amounts.length > 0 ? Math[name](...amounts) : null;
  };
  // An amount that is also given as where the pay starts is no ceiling.
  const isOpen = alike.some(({ min, max }) => max === null && min === end('max'));
  // Nor is one a floor where another's ceiling lies below it.
  const hasFloor = alike.every(({ max }) => !max || max >= (end('min') ?? 0));
  return checked({ ...chosen, min: hasFloor ? end('min') : null, max: isOpen ? null : end('max') }, warn);
}

function salaryOfRanges(lines: string, country: string | undefined, warn: Warn): Salary | null {
  const ranges = lines.split('\n', 100).flatMap((line): StatedPay | [] => {
    const [amounts = '', label = ''] = line.split('\t');
    const text = label ? `${label}: ${amounts}` : amounts;
    const pay = parsePay(amounts, country);
    const isExtra = label.replace(/\((?:excl|not|plus|\+)[^()]{0,100}\)/i, '').search(NOT_PAY) >= 0;
    if (isExtra || !pay?.currency)
      return leftOut(text, isExtra ? 'is not base pay' : NOT_ONE_RANGE, warn) ?? [];
    const period = pay.period ?? readPeriod(label) ?? (isOtherPeriod(label) ? null : evidentPeriod(pay));
    return { ...pay, text, period };
  });
  return spanOf(ranges, country, warn);
}

export function currenciesOfFields({ salary = '', salaryCurrency = '' }: PayValues): string[] {
  return namedCurrencies(`${salaryCurrency} ${salary.slice(0, MAX_PAY_LENGTH)}`);
}

/** Whether one of these fields has a `$`, and nothing says which dollar it is. */
export function hasBareDollar(values: PayValues, fields: (keyof PayValues)[]): boolean {
  const salary = fields.map((field) => values[field]).join(' ');
  return salary.includes('$') && currenciesOfFields({ ...values, salary }).length === 0;
}

/** The country whose dollar `$` is. A field that names its currency knows better than the job's place. */
export function dollarHomeOf(values: PayValues, country?: string): string | undefined {
  const [named = '', other] = currenciesOfFields(values);
  return !other && WRITTEN_AS_DOLLAR.includes(named) ? named.slice(0, 2) : country;
}

function keptOf(text: string, salary: Salary | null, warn: Warn): Salary | null {
  if (salary) warn(`The pay ${quoted(text)} says more than its amounts, and only those are kept.`);
  return salary;
}

/** A field may hold a sentence, a pay grade beside the amount, or a range for each office. */
function salaryOfSentence(
  text: string,
  values: PayValues,
  country: string | undefined,
  warn: Warn,
): Salary | null {
  const home = dollarHomeOf(values, country);
  const ranges = QUALIFIED.test(text.slice(0, MAX_PAY_LENGTH)) ? [] : payInText(`Salary: ${text}`, home);
  const hasOneCurrency =
    [...SIGNS].filter((sign) => text.includes(sign)).length <= 1 && namedCurrencies(text).length <= 1;
  const expected = values.salaryCurrency ? readCurrency(values.salaryCurrency, home) : undefined;
  const isSure =
    new Set(ranges.map(({ period }) => period)).size === 1 &&
    ((hasOneCurrency && !expected) ||
      ranges.some(({ currency }) => currency === (expected ?? currencyOfCountry(home))));
  return isSure ? keptOf(text, spanOf(ranges, home, warn), warn) : leftOut(text, NOT_ONE_RANGE, warn);
}

function payOfEnds({ salary = '', salaryMin, salaryMax }: PayValues, country?: string): Pay | null {
  // Beside "Max salary" alone, "Salary" is where the pay starts.
  const start = salaryMin ?? (parsePay(salary) ? salary : undefined);
  const [low, high] = [start, salaryMax].map((text) => (text ? parsePay(text, country) : undefined));
  if (low === null || high === null) return null;
  // Some boards fill an open end with nines.
  const least = low?.min ?? 0;
  const isOpen = /^9{6,}$/.test(salaryMax ?? '') && least >= 1000 && 10 * least < Number(salaryMax);
  return {
    min: low?.min ?? null,
    max: isOpen ? null : (high?.max ?? null),
    currency: low?.currency ?? high?.currency ?? null,
    period: low?.period ?? high?.period ?? null,
  };
}

/** Nothing, where only the rest of the text names the currency or the period. */
function baseBesideOnTarget(text: string): string | undefined {
  const base = BEFORE_ON_TARGET.exec(text)?.[0];
  if (!base || text.length > MAX_PAY_LENGTH) return undefined;
  const unitsOf = (part: string): string => [...namedCurrencies(part), readPeriod(part)].join();
  return unitsOf(base) === unitsOf(text) ? base : undefined;
}

/** In "$90k + bonus" the bonus comes on top, and in "OTE $90k" or "$90k including bonus" it is within. */
function isBasePay(text: string): boolean {
  const [main = ''] = text.split(/[+•|;,(] ?\D|\b(?:plus|and|with)\b/i);
  if (
    /\bOTE\b|\bon.target\b|^\D*\b(?:reimburs|allowance)|\d(?:(?!base)[\w/ ]){0,12} total comp/i.test(main) ||
    /^\W*(?:\w+ )?(?:bonus|commission|equity)\b/i.test(main)
  )
    return false;
  // In "Competitive + £5,000 car" the only amount is what comes on top.
  if (/^\p{L}[\p{L} ]*\+(?!\D*[:(])/u.test(text)) return false;
  const at = text.search(WITH_VARIABLE_PART);
  const rest = at < 0 ? /^(.*)[,(] ?OTE(?:[,)]\D*)?$/.exec(text)?.[1] : text.slice(0, at);
  return (
    rest === undefined ||
    /\+ \S|\b(?:plus|not|with|and(?= \p{L})|benefits|bas(?:e|ic))\b(?!, ?$|$)/iu.test(rest) ||
    parsePay(rest) === null
  );
}

/** "Competitive" is no amount, and neither is the 0 that stands for "not given". */
export function hasAmount(text: string | undefined): text is string {
  return /[1-9]/.test(text ?? '');
}

export function hasPayAmount({ salary, salaryMin, salaryMax }: PayValues): boolean {
  return [salary, salaryMin, salaryMax].some(hasAmount);
}

/** The pay of a posting, from one text or from separate columns. What stays unclear is passed to `warn`. */
export function salaryOf(values: PayValues, hints: PayHints, warn: Warn): Salary | null {
  const { salaryMin, salaryMax, salaryCurrency, salaryPeriod, payRanges } = values;
  if (payRanges) return salaryOfRanges(payRanges, hints.country, warn);
  const ends = [salaryMin, salaryMax].filter(Boolean).join(' - ');
  const text = hasAmount(ends) ? ends : values.salary;
  if (!hasAmount(text)) return null;
  const lines = text.split('\n', 100);
  const isRange = (line: string): boolean => parsePay(line) !== null && line.search(NOT_PAY) < 0;
  const namesCurrency = (line: string): boolean => namedCurrencies(line).length > 0;
  if (lines.length > 1 && lines.every((line) => isRange(line) && namesCurrency(line)))
    return salaryOfRanges(text, hints.country, warn);

  const base = hasAmount(ends) ? undefined : baseBesideOnTarget(text);
  if (base) return keptOf(text, salaryOf({ ...values, salary: base }, hints, warn), warn);
  if (!isBasePay(text.slice(0, MAX_PAY_LENGTH))) return leftOut(text, 'is not base pay', warn);

  const pay = hasAmount(ends) ? payOfEnds(values, hints.country) : parsePay(text, hints.country);
  if (!pay) return salaryOfSentence(text, values, hints.country, warn);
  // Bare ends may stand beside the same pay in words, and a scraper puts the one amount of "from $90k" at both.
  const worded = parsePay(values.salary?.replace(/\+ ?\p{L}.*/u, '') ?? '', hints.country);
  if (hasAmount(ends) && worded?.min === pay.min) {
    if (!pay.max || (pay.min === pay.max && worded.max === null)) pay.max = worded.max;
    pay.currency ??= worded.currency;
    pay.period ??= worded.period;
  }

  // A bare $ leaves the choice to the currency's own column.
  const isInColumn =
    salaryCurrency &&
    namedCurrencies(text).length === 0 &&
    !(text.includes('$') && NO_DOLLAR.test(salaryCurrency));
  const given = isInColumn ? readCurrency(salaryCurrency, hints.country) : (pay.currency ?? hints.currency);
  if (given === null) return leftOut(text, `has the unknown currency ${quoted(salaryCurrency ?? '')}`, warn);
  // "45 000 kr" for a job in Berlin is not in euros.
  if (!given && hasSharedSign(text)) return leftOut(text, "doesn't say which country's currency it is", warn);
  const local = currencyOfCountry(hints.country);
  // Another word may name a currency that is not known here, and so may a country.
  const isLikeOthers =
    !hints.country &&
    [text, values.salary ?? ''].every((one) =>
      BARE_AMOUNTS.test(one.slice(0, MAX_PAY_LENGTH).replace(/\+.*/s, '')),
    );
  const currency = given ?? local ?? (isLikeOthers ? hints.fileCurrency : undefined);
  if (!currency) return leftOut(text, 'names no currency', warn);

  const ofColumn = salaryPeriod ? readPeriod(salaryPeriod) : null;
  if (salaryPeriod && !ofColumn && !pay.period)
    return leftOut(text, `has the period ${quoted(salaryPeriod)}, which a job can't hold`, warn);
  const isHourly = IN_CENTS.test(text) && isInOddCents({ ...pay, currency });
  const period = pay.period ?? ofColumn ?? (isHourly ? 'hour' : evidentPeriod({ ...pay, currency }));

  const read = checked({ ...pay, currency, period, text }, warn);
  if (read && !given) {
    const basis = local ? "that of the job's country" : 'as in the rest of the file';
    warn(`The pay ${quoted(text)} names no currency. It is read as ${currency}, ${basis}.`);
  }
  return read;
}
