import type { Input } from '../../../../core/contract/route.js';
import type { User } from '../../../../core/contract/schemas/profiles.js';
import type { SalaryPeriod } from '../../../../core/contract/vocabulary.js';
import { numberIn } from '../../../../core/domain/typed-number.js';
import { browserTimeZone } from '../../../../ui/jobs/guess-whereabouts.js';
import { fieldErrors } from '../../../../ui/primitives/use-form.js';

type Texts = Record<
  | 'firstName'
  | 'lastName'
  | 'headline'
  | 'phone'
  | 'country'
  | 'timeZone'
  | 'start'
  | 'end'
  | 'min'
  | 'max'
  | 'currency'
  | 'hoursPerWeek'
  | 'from',
  string
>;

export interface DetailsValues extends Texts {
  period: SalaryPeriod;
  prefersContract: boolean;
}

export function detailsValues(user: User): DetailsValues {
  const { firstName, lastName, prefersContract, expectedPay: pay, availability } = user;
  return {
    ...{ firstName, lastName, prefersContract, ...user.workingHours },
    headline: user.headline ?? '',
    phone: user.phone ?? '',
    country: user.country ?? '',
    timeZone: user.timeZone ?? browserTimeZone() ?? '',
    min: String(pay?.min ?? ''),
    max: String(pay?.max ?? ''),
    currency: pay?.currency ?? 'USD',
    period: pay?.period ?? (prefersContract ? 'hour' : 'year'),
    hoursPerWeek: String(availability?.hoursPerWeek ?? ''),
    from: availability?.from ?? '',
  };
}

function checkedNumber(typed: string, path: string): number | null {
  const number = numberIn(typed);
  if (Number.isNaN(number)) throw fieldErrors({ [path]: 'Enter a number, such as 85000 or 62.50.' });
  return number;
}

export function detailsChanges({
  start,
  end,
  min,
  max,
  currency,
  period,
  hoursPerWeek,
  from,
  ...rest
}: DetailsValues): Input<'updateOwnUser'> {
  const pay = { min: checkedNumber(min, 'expectedPay.min'), max: checkedNumber(max, 'expectedPay.max') };
  const statesAvailability = rest.prefersContract && (hoursPerWeek || from);
  return {
    ...rest,
    workingHours: { start, end },
    expectedPay: (pay.min ?? pay.max) === null ? null : { ...pay, currency, period },
    availability: statesAvailability
      ? { hoursPerWeek: checkedNumber(hoursPerWeek, 'availability.hoursPerWeek'), from }
      : null,
  };
}
