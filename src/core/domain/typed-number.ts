import { MAX_PAY } from '../contract/limits.js';

/**
 * Takes 85000, 85,000, 85k and 62.50. Null for nothing, and NaN for anything else, such as 85.000: that is
 * eighty-five to some and thousands to others.
 */
export function numberIn(typed: string): number | null {
  const text = typed.replace(/\s|,(?=\d{3}(?!\d))/g, '');
  if (!text) return null;
  return /^\d+([.,]\d{0,2})?k?$/i.test(text) ? Number(text.replace(',', '.').replace(/k/i, 'e3')) : NaN;
}

/** For a filter on pay. Null where it is not an amount. */
export function amountIn(typed: string): number | null {
  const amount = numberIn(typed);
  return amount !== null && amount < MAX_PAY ? amount : null;
}

export function amountError(
  typed: string,
  hint = 'Enter an amount, such as 90000, 90k or 62.50.',
): string | undefined {
  return typed.trim() && amountIn(typed) === null ? hint : undefined;
}

/** A number, written so that its decimals can't be taken for a group of thousands. */
export function numberText(value: number): string {
  return String(value).replace(/\.\d{3}$/, '$&0');
}
