import type { SalaryPeriod } from '../../../core/contract/vocabulary.js';

/** Full time: 52 weeks of five days of eight hours. */
const PERIODS_A_YEAR: Record<SalaryPeriod, number> = { hour: 2080, day: 260, week: 52, month: 12, year: 1 };

/** Rounded, so that equal pay in two periods compares as equal. */
export function yearlyPay(amount: number, period: SalaryPeriod): number {
  return Math.round(amount * PERIODS_A_YEAR[period]);
}
