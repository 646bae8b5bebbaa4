import type { Salary } from '../../../../core/contract/schemas/job-fields.js';
import { yearlyPay } from '../../search/index.js';
import { quoted, type Warn } from '../posting.js';
import { amountsIn } from './amounts.js';
import { currencyOfCountry, currencyOfSharedSign, namedCurrencies, WRITTEN_AS_DOLLAR } from './currencies.js';
import { rangesForPlace } from './local-pay.js';
import { isOnTarget, isRangeOnTarget } from './on-target.js';
import { payInText, type StatedPay } from './pay-in-text.js';
import { isRange, parsePay, type Pay } from './pay.js';
import {
  currenciesOfFields,
  hasAmount,
  hasBareDollar,
  hasPayAmount,
  leftOut,
  type PayHints,
  type PayValues,
  salaryOf,
  spanOf,
} from './salary.js';
import { isRemoteBoard } from './sites.js';

/** `$` is at home in these, so an American range may be meant for them. */
const NEAR_THE_US = ['US', 'CA', 'PR', 'GU', 'VI'];
const WITH_COMMISSION = 'includes commission, as the description says';
/** How far a board's rounding, or its year of 2,000 hours, moves a year's pay. */
const ROUNDING = 0.04;

/** Of two fields for the pay, the one with both ends comes first, unless it only works the other out for a year, or sorts it into bands. */
function salaryOfFields(values: PayValues, hints: PayHints, warn: Warn): Salary | null {
  const hasOtherField = hasAmount(values.salary) && [values.salaryMin, values.salaryMax].some(hasAmount);
  if (!hasOtherField) return salaryOf(values, hints, warn);
  const withoutEnds = { ...values, salaryMin: undefined, salaryMax: undefined };
  const [doubtsOfEnds, doubtsOfWords]: [string[], string[]] = [[], []];
  const ofEnds = salaryOf(values, hints, (doubt) => doubtsOfEnds.push(doubt));
  const worded = salaryOf(withoutEnds, hints, (doubt) => doubtsOfWords.push(doubt));
  const areBands = [values.salaryMin, values.salaryMax].every((end) => end?.endsWith('+'));
  const isWorkedOut =
    ofEnds && worded && (areBands || (ofEnds.period !== worded.period && isDigestOf(ofEnds, worded)));
  if (!isWorkedOut) doubtsOfEnds.forEach((doubt) => warn(doubt));
  if (ofEnds && !isWorkedOut) return ofEnds;
  doubtsOfWords.forEach((doubt) => warn(doubt));
  return worded;
}

/** A trial's rate or an allowance is no rival to an estimate, and nor is the range for another country. */
function mayReplace({ max, currency, period, text }: StatedPay, estimate: Salary, country?: string): boolean {
  if (amountsIn(text).length < 2 || !max || !period) return false;
  const isOwn = currency === (currencyOfCountry(country) ?? currency);
  return isOwn && 3 * yearlyPay(max, period) >= yearlyPay(estimate.min ?? 0, estimate.period);
}

/** Job boards keep one amount of a range, or turn an hour's pay into a year's. */
function isDigestOf(field: Salary, stated: Salary): boolean {
  const ends = ({ min, max, period }: Salary): number[] =>
    [min || max, max || min].map((amount) => yearlyPay(amount ?? 0, period));
  const [[low = 0, high = 0], [statedLow = 0, statedHigh = 0]] = [ends(field), ends(stated)];
  if (field.currency !== stated.currency) return false;
  // Of "from $90k" they keep the amount alone.
  const isBound = stated.min === null || stated.max === null;
  if (field.period === stated.period && isBound) return field.min === field.max && low === statedLow;
  if (field.period === stated.period)
    return field.min === field.max && statedLow < statedHigh && statedLow <= low && low <= statedHigh;
  const isNear = (one: number, other: number): boolean => Math.abs(one / other - 1) < ROUNDING;
  return field.period === 'year' && isNear(low, statedLow) && isNear(high, statedHigh);
}

function isRangeInUnitsOf({ currency, period }: Salary, pay: Pay): boolean {
  return isRange(pay) && currency === pay.currency && period === pay.period;
}

function isEndOf({ min, max }: Salary, pay: Pay): boolean {
  return max === null ? min === pay.min : min === null && max === pay.max;
}

/** Boards show $27.30 as $27, and $55,200 as $55K. */
function isRoundingOf({ min, max }: Salary, pay: Pay): boolean {
  const isRounded = (end: number | null, exact: number | null): boolean =>
    exact !== null &&
    !!end &&
    [Math.floor(exact), Math.round(exact), 1000 * Math.round(exact / 1000)].includes(end);
  return isRounded(min, pay.min) && isRounded(max, pay.max);
}

function betterInText(
  field: Salary,
  stated: StatedPay[],
  mayBeEstimate: boolean,
  country?: string,
): StatedPay[] {
  const repeatsField = stated.some(({ min, max }) => min === field.min && max === field.max);
  if (repeatsField) return [];
  const completing = stated.filter(
    (pay) => isRangeInUnitsOf(field, pay) && (isEndOf(field, pay) || isRoundingOf(field, pay)),
  );
  if (completing.length > 0) return completing;
  const span = spanOf(stated, country, () => undefined);
  if (span && isDigestOf(field, span)) return stated;
  const sharesAnEnd = stated.some(({ min, max }) => min === field.min || max === field.max);
  return mayBeEstimate && !sharesAnEnd ? stated.filter((pay) => mayReplace(pay, field, country)) : [];
}

/** The text may stand in for a field that is unclear, but not for one in another currency. */
function fitsField(values: PayValues, { currency }: Pay): boolean {
  const named = hasPayAmount(values) ? currenciesOfFields(values) : [];
  return named.length === 0 || named.includes(currency ?? '');
}

/** Companies put their American range under jobs in other parts of the world too. */
function isForOthers({ isForTheUs }: StatedPay, country: string | undefined): boolean {
  return isForTheUs === true && country !== undefined && !NEAR_THE_US.includes(country);
}

function faultOfField({ min, max }: Salary, text: string): string | null {
  const top = max ?? min ?? 0;
  if (min === 1 && top >= 100_000) return 'only fills a required field';
  return isOnTarget(text, top) ? WITH_COMMISSION : null;
}

/** What calls the pay an estimate: its cell, as in "$90K (Glassdoor est.)", or its header. An employer's own estimate is its offer. */
function estimateMarkOf({ salary = '', weakPayHeader }: PayValues): 'cell' | 'header' | null {
  if (/employer/i.test(salary)) return null;
  if (/\((?:\w+ )?est(?:\.|imated?)?\)|^Estimated:? \W?\d/i.test(salary)) return 'cell';
  return weakPayHeader === undefined ? null : 'header';
}

/** A board gives its own guess, or a conversion into its own currency, as bare numbers. */
function looksComputed({ salary, salaryMin, salaryMax, salaryCurrency, applyUrl = '' }: PayValues): boolean {
  const amounts = [salary, salaryMin, salaryMax].filter(hasAmount).map(Number);
  if (salaryCurrency || amounts.length === 0 || !amounts.every((amount) => amount > 1000)) return false;
  return isRemoteBoard(applyUrl) || (new Set(amounts).size === 1 && !amounts.every(Number.isInteger));
}

/** Where a field has a bare `$`, the text may give the same amounts with their currency. */
function withDollarOfText(
  field: Salary | null,
  values: PayValues,
  stated: StatedPay[],
  home?: string,
): Salary | null {
  if (!field || values.payRanges || stated.length === 0) return field;
  if (!hasBareDollar(values, ['salary', 'salaryMin', 'salaryMax', 'salaryCurrency'])) return field;
  const same = stated.filter(({ min, max }) => min === field.min && max === field.max);
  const [currency, other] = new Set(same.map((pay) => pay.currency ?? ''));
  const areDollars = [field.currency, currency].every((code = '') => WRITTEN_AS_DOLLAR.includes(code));
  const isNamed = currency !== currencyOfSharedSign('$', home);
  return currency && !other && areDollars && isNamed ? { ...field, currency } : field;
}

/** Bare amounts would get the currency of the job's country, unless the text gives them with another. */
function withCurrencyOfText(hints: PayHints, values: PayValues, stated: StatedPay[]): PayHints {
  const local = currencyOfCountry(hints.country);
  if (!local || hints.currency || stated.length === 0) return hints;
  const { salary = '', salaryMin = salary, salaryMax = salary } = values;
  const [least, most] = [parsePay(salaryMin)?.min, parsePay(salaryMax)?.max];
  const same = stated.filter(({ min, max }) => min === least && max === most);
  const [currency, other] = new Set(same.flatMap(({ text }) => namedCurrencies(text)));
  return currency && !other && currency !== local ? { ...hints, currency } : hints;
}

function shown({ min, max, currency }: Pay): string {
  if (min === max) return `${min} ${currency}`;
  return max === null ? `from ${min} ${currency}` : `${min ?? 0} - ${max} ${currency}`;
}

/** A posting's pay, from its fields or else from its description's plain text. `country` settles which dollar the text means, and `office` which town's range counts. */
export function payOf(
  values: PayValues,
  { text, country: home, office }: { text: string; country: string | undefined; office: string },
  hints: PayHints,
  warn: Warn,
): { salary: Salary | null; isFromText: boolean } {
  const inText = payInText(text, home);
  const stated = inText.filter((pay) => !isForOthers(pay, home));
  const doubts: string[] = [];
  const read = salaryOfFields(values, withCurrencyOfText(hints, values, stated), (doubt) =>
    doubts.push(doubt),
  );
  const ofFields = withDollarOfText(read, values, stated, home);
  // Nothing is lost where the text completes the field's amounts.
  const ends = [values.salaryMin, values.salaryMax].filter(hasAmount).join(' - ');
  const unclear = ofFields ? null : parsePay(ends || (values.salary ?? ''));
  const isCompleted = stated.some(
    (pay) => pay.min === unclear?.min && pay.max === unclear.max && fitsField(values, pay),
  );
  if (!isCompleted) doubts.forEach((doubt) => warn(doubt));
  const given = ofFields ?? stated[0];
  if (given && isRangeOnTarget(values.title ?? '', text))
    return { salary: leftOut(shown(given), WITH_COMMISSION, warn), isFromText: false };
  const estimateMark = estimateMarkOf(values);
  const mayBeEstimate = hints.mayBeEstimate ?? (estimateMark !== null || looksComputed(values));
  const better = ofFields ? betterInText(ofFields, stated, mayBeEstimate, home) : [];
  if (ofFields) {
    const fault =
      better.length > 0 ? 'is less exact than the pay in the description' : faultOfField(ofFields, text);
    if (!fault) {
      if (hints.mayBeEstimate)
        warn("The pay may be the board's own estimate, which it doesn't tell from an employer's figure.");
      else if (estimateMark === 'cell')
        warn(
          `The pay ${quoted(values.salary ?? '')} is called an estimate, so it may not be the employer's own figure.`,
        );
      return { salary: ofFields, isFromText: false };
    }
    leftOut(shown(ofFields), fault, warn);
  }
  for (const pay of inText) if (isForOthers(pay, home)) leftOut(pay.text, 'is for people in the US', warn);
  const ranges = better.length > 0 ? better : stated.filter((pay) => fitsField(values, pay));
  const own = rangesForPlace(ranges, office);
  for (const pay of ranges) if (!own.includes(pay)) leftOut(pay.text, 'is for another place', warn);
  const salary = spanOf(own, home, warn);
  return { salary, isFromText: salary !== null };
}
