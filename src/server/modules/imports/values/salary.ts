import { type Salary, salary } from '../../../../core/contract/schemas/job-fields.js';
import { yearlyPay } from '../../search/index.js';
import { type Posting, quoted, type Warn } from '../posting.js';
import { amountsIn } from './amounts.js';
import { currencyOfCountry, namedCurrencies, readCurrency } from './currencies.js';
import { isOnTarget, NOT_PAY, payInText, type StatedPay } from './pay-in-text.js';
import { evidentPeriod, isImplausible, isOtherPeriod, type Pay, parsePay, readPeriod } from './pay.js';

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

type PayValues = Omit<Posting, 'row'>;

const NOT_ONE_RANGE = 'is not one amount or range in one currency, by the hour, day, week, month or year';

function leftOut(text: string, why: string, warn: Warn): null {
  warn(`The pay ${quoted(text)} ${why}, so it is left out.`);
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
  const result = salary.safeParse({ min, max: max || null, currency, period });
  if (result.success) return result.data;
  const isReversed = (min ?? 0) > (max || Infinity);
  return leftOut(text, isReversed ? 'has its minimum above its maximum' : 'is too large', warn);
}

/** Ranges by level or by city are spanned. Of several currencies the job's own is taken, or else the first. */
function spanOf(ranges: StatedPay[], country: string | undefined, warn: Warn): Salary | null {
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
  return checked({ ...chosen, min: end('min'), max: isOpen ? null : end('max') }, warn);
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

function payOfEnds({ salary = '', salaryMin, salaryMax }: PayValues, country?: string): Pay | null {
  // Beside "Max salary" alone, "Salary" is where the pay starts.
  const start = salaryMin ?? (parsePay(salary) ? salary : undefined);
  const [low, high] = [start, salaryMax].map((text) => (text ? parsePay(text, country) : undefined));
  if (low === null || high === null) return null;
  return {
    min: low?.min ?? null,
    max: high?.max ?? null,
    currency: low?.currency ?? high?.currency ?? null,
    period: low?.period ?? high?.period ?? null,
  };
}

/** "Competitive" is no amount, and neither is the 0 that stands for "not given". */
function hasAmount(text: string | undefined): text is string {
  return /[1-9]/.test(text ?? '');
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

  // In "$90k + bonus" the bonus comes on top, and in "OTE $90k" it is within.
  const [main = ''] = text.slice(0, 300).split(/[+•|;,(] ?\D|\b(?:plus|and|with)\b/i);
  if (/\bOTE\b|\bon.target\b/i.test(main) || /^\W*(?:\w+ )?(?:bonus|commission|equity)\b/i.test(main))
    return leftOut(text, 'is not base pay', warn);

  const pay = hasAmount(ends) ? payOfEnds(values, hints.country) : parsePay(text, hints.country);
  if (!pay) return leftOut(text, NOT_ONE_RANGE, warn);
  // A scraper puts the one amount of "from $90k" at both ends.
  const worded = pay.min === pay.max ? parsePay(values.salary?.replace(/\+ ?\p{L}.*/u, '') ?? '') : null;
  if (worded?.min === pay.min && worded.max === null) pay.max = null;

  // A bare $ leaves the choice to the currency's own column.
  const isInColumn = salaryCurrency && namedCurrencies(text).length === 0;
  const given = isInColumn ? readCurrency(salaryCurrency, hints.country) : (pay.currency ?? hints.currency);
  if (given === null) return leftOut(text, `has the unknown currency ${quoted(salaryCurrency ?? '')}`, warn);
  const local = currencyOfCountry(hints.country);
  const currency = given ?? local ?? hints.fileCurrency;
  if (!currency) return leftOut(text, 'names no currency', warn);

  const ofColumn = salaryPeriod ? readPeriod(salaryPeriod) : null;
  if (salaryPeriod && !ofColumn && !pay.period)
    return leftOut(text, `has the period ${quoted(salaryPeriod)}, which a job can't hold`, warn);
  const period = pay.period ?? ofColumn ?? evidentPeriod({ ...pay, currency });

  const read = checked({ ...pay, currency, period, text }, warn);
  if (read && !given) {
    const basis = local ? "that of the job's country" : 'as in the rest of the file';
    warn(`The pay ${quoted(text)} names no currency. It is read as ${currency}, ${basis}.`);
  }
  return read;
}

function amountsOfFields({ salary, salaryMin, salaryMax, payRanges }: PayValues): number[] {
  const given = [salary, salaryMin, salaryMax, payRanges].filter(hasAmount);
  return given.flatMap((text) => amountsIn(text.slice(0, 300)).map(({ value, scale }) => value * scale));
}

/** A trial's rate or an allowance is no rival to an estimate, and nor is the range for another country. */
function mayReplace({ min, max, currency, period }: Pay, estimate: Salary, country?: string): boolean {
  if (!min || !max || min === max || !period) return false;
  const isOwn = currency === (currencyOfCountry(country) ?? currency);
  return isOwn && 3 * yearlyPay(max, period) >= yearlyPay(estimate.min ?? 0, estimate.period);
}

/** Job boards keep one end of a range, or turn an hour's pay into a year's. */
function isSourceOf({ min, max, currency, period }: Pay, field: Salary): boolean {
  if (!min || !max || !period || !field.min || currency !== field.currency) return false;
  if (period === field.period) return min !== max && [min, max].includes(field.min);
  return (
    period === 'hour' &&
    min === max &&
    Math.abs(yearlyPay(min, period) / yearlyPay(field.min, field.period) - 1) < 0.02
  );
}

function betterInText(field: Salary, text: string, country?: string, mayBeEstimate = false): StatedPay[] {
  const isOneAmount = field.min === field.max;
  const stated = isOneAmount || mayBeEstimate ? payInText(text, country) : [];
  if (isOneAmount && stated.length > 0 && stated.every((pay) => isSourceOf(pay, field))) return stated;
  const agrees = stated.some(({ min, max }) => min === field.min || max === field.max);
  return mayBeEstimate && !agrees ? stated.filter((pay) => mayReplace(pay, field, country)) : [];
}

/** A posting's pay, from its fields or else from its description's plain text. */
export function payOf(
  values: PayValues,
  { text, country }: { text: string; country: string | undefined },
  hints: PayHints,
  warn: Warn,
): { salary: Salary | null; isFromText: boolean } {
  const hasOtherField = hasAmount(values.salary) && [values.salaryMin, values.salaryMax].some(hasAmount);
  const ofFields =
    salaryOf(values, hints, warn) ??
    (hasOtherField ? salaryOf({ ...values, salaryMin: undefined, salaryMax: undefined }, hints, warn) : null);
  const top = ofFields?.max ?? ofFields?.min ?? 0;
  const better = ofFields && betterInText(ofFields, text, country, hints.mayBeEstimate);
  if (ofFields && better?.length) {
    leftOut(
      `${ofFields.min ?? 0} - ${top} ${ofFields.currency}`,
      'is only an estimate or a part of what the description says',
      warn,
    );
    const salary = spanOf(better, country, warn);
    return { salary, isFromText: salary !== null };
  }
  const isPlaceholder = ofFields?.min === 1 && top >= 100_000;
  if (ofFields && !isPlaceholder && !isOnTarget(text, top)) return { salary: ofFields, isFromText: false };
  const fault = isPlaceholder
    ? 'only fills a required field'
    : 'includes commission, as the description says';
  if (ofFields) leftOut(`${ofFields.min ?? 0} - ${top} ${ofFields.currency}`, fault, warn);

  // The text may explain a field that is unclear, but not contradict it.
  const unclear = ofFields ? [] : amountsOfFields(values);
  const inText = payInText(text, country);
  const agrees = inText.some(({ min, max }) => unclear.some((amount) => amount === min || amount === max));
  const salary = unclear.length === 0 || agrees ? spanOf(inText, country, warn) : null;
  return { salary, isFromText: salary !== null };
}
