import type { FieldErrors } from '../../../core/contract/errors.js';
import type { Salary } from '../../../core/contract/schemas/job-fields.js';
import type { SalaryPeriod } from '../../../core/contract/vocabulary.js';
import { numberIn, numberText } from '../../../core/domain/typed-number.js';

/** A job's pay as it stands in a form. */
export interface PayValues {
  minPay: string;
  maxPay: string;
  currency: string;
  period: SalaryPeriod;
}

export function payValuesOf(salary: Salary | null | undefined): PayValues {
  const typed = (amount?: number | null): string => (typeof amount === 'number' ? numberText(amount) : '');
  return {
    minPay: typed(salary?.min),
    maxPay: typed(salary?.max),
    currency: salary?.currency ?? 'USD',
    period: salary?.period ?? 'year',
  };
}

/** Imported pay may have more decimals than anyone types. */
function payIn(typed: string): number | null {
  return /^\d+\.\d{4,}$/.test(typed) ? Number(typed) : numberIn(typed);
}

export function salaryIn({ minPay, maxPay, currency, period }: PayValues): Salary | null {
  const [min, max] = [payIn(minPay), payIn(maxPay)];
  return min === null && max === null ? null : { min, max, currency, period };
}

/** An amount that is no number would reach the server as an empty one. */
export function problemsInPay(salary: Salary | null): FieldErrors {
  const problems: FieldErrors = {};
  if (Number.isNaN(salary?.min)) problems['salary.min'] = 'Write an amount such as 60000.';
  if (Number.isNaN(salary?.max)) problems['salary.max'] = 'Write an amount such as 80000.';
  return problems;
}
