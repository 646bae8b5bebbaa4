import { type Salary, salary } from '../../../../core/contract/schemas/job-fields.js';
import { type PostingValues, quoted } from '../posting.js';
import { currencyOfCountry, namedCurrencies, readCurrency } from './currencies.js';
import { evidentPeriod, isImplausible, type Pay, parsePay, readPeriod } from './pay.js';

export interface PayHints {
  /** Where the job is. It settles which dollar `$` is. */
  country?: string;
  /** Chosen by whoever imports, for pay that names none. */
  currency?: string;
  /** The only currency that the rest of the file uses. */
  fileCurrency?: string;
}

function payOfEnds({ salaryMin, salaryMax }: PostingValues, country?: string): Pay | null {
  const [low, high] = [salaryMin, salaryMax].map((text) => (text ? parsePay(text, country) : undefined));
  if (low === null || high === null) return null;
  return {
    min: low?.min ?? null,
    max: high?.max ?? null,
    currency: low?.currency ?? high?.currency ?? null,
    period: low?.period ?? high?.period ?? null,
  };
}

/** The pay of a posting, from one text or from separate columns. What stays unclear is passed to `warn`. */
export function salaryOf(
  values: PostingValues,
  hints: PayHints,
  warn: (text: string) => void,
): Salary | null {
  const { salaryMin, salaryMax, salaryCurrency, salaryPeriod } = values;
  const range = [salaryMin, salaryMax].filter(Boolean).join(' - ');
  const ends = /[1-9]/.test(range) ? range : '';
  const text = ends || values.salary;
  // "Competitive", and the 0 that stands for "not given".
  if (!text || !/[1-9]/.test(text)) return null;
  const leftOut = (why: string): null => (warn(`The pay ${quoted(text)} ${why}, so it is left out.`), null);

  const pay = ends ? payOfEnds(values, hints.country) : parsePay(text, hints.country);
  if (!pay)
    return leftOut('is not one amount or range in one currency, by the hour, day, week, month or year');

  // A bare $ leaves the choice to the currency's own column.
  const isInColumn = salaryCurrency && namedCurrencies(text).length === 0;
  const given = isInColumn ? readCurrency(salaryCurrency, hints.country) : (pay.currency ?? hints.currency);
  if (given === null) return leftOut(`has the unknown currency ${quoted(salaryCurrency ?? '')}`);
  const local = currencyOfCountry(hints.country);
  const currency = given ?? local ?? hints.fileCurrency;
  if (!currency) return leftOut('names no currency');

  const period =
    pay.period ?? (salaryPeriod ? readPeriod(salaryPeriod) : evidentPeriod({ ...pay, currency }));
  if (!period) return leftOut("doesn't say whether it is by the hour, day, week, month or year");

  if (isImplausible({ ...pay, currency, period })) return leftOut('reads as thousands an hour');

  const checked = salary.safeParse({ min: pay.min, max: pay.max || null, currency, period });
  if (!checked.success)
    return leftOut(
      (pay.min ?? 0) > (pay.max || Infinity) ? 'has its minimum above its maximum' : 'is too large',
    );
  if (!given) {
    const basis = local ? "that of the job's country" : 'as in the rest of the file';
    warn(`The pay ${quoted(text)} names no currency. It is read as ${currency}, ${basis}.`);
  }
  return checked.data;
}
