/**
 * Takes 85000, 85,000, 85k and 62.50. Null for nothing, and NaN for anything else, such as 85.000: that is
 * eighty-five to some and thousands to others.
 */
export function numberIn(typed: string): number | null {
  const text = typed.replace(/\s|,(?=\d{3}(?!\d))/g, '');
  if (!text) return null;
  return /^\d+([.,]\d\d?)?k?$/i.test(text) ? Number(text.replace(',', '.').replace(/k/i, 'e3')) : NaN;
}
