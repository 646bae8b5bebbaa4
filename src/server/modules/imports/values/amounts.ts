import { matchesOf } from './matches.js';

/** With an exponent, grouped by threes or in the Indian way, or plain; either may have decimals. */
const NUMBER = String.raw`\d(?:[.,]\d+)?e\+?\d\d?|[1-9]\d{0,2}(?:,\d\d)+,\d{3}(?:\.\d\d?)?(?!\d)|[1-9]\d{0,2}(?<mark>[ ,.'’])\d{3}(?:\k<mark>\d{3})*(?:[.,]\d\d?)?(?!\d)|\d+(?:[.,]\d+)?`;
const SCALES: [number, string][] = [
  [1e3, 'k|tys|ribu|ezer|тыс(?:яч)?'],
  [1e5, 'lpa|l|lakhs?|lacs?'],
  [1e6, 'million|mio|juta|jt|triệu|млн'],
  [1e7, 'crores?|cr'],
];
const SCALE_SIGNS: Record<string, number> = { m: 1e6, 千: 1e3, 万: 1e4, 萬: 1e4 };
const SCALE_WORDS = SCALES.map(([scale, words]) => [scale, new RegExp(`^ ?(?:${words})$`, 'i')] as const);
const AMOUNT = new RegExp(
  String.raw`(?<digits>${NUMBER})(?<unit>m(?![a-z])| ?(?:${SCALES.map(([, words]) => words).join('|')})(?![a-zč])|[千万萬])?`,
  'gi',
);

export interface Amount {
  value: number;
  /** The 1,000 of `85k`, which is not yet in `value`. */
  scale: number;
  start: number;
  end: number;
}

function scaleOf(unit: string): number {
  return SCALE_SIGNS[unit.toLowerCase()] ?? SCALE_WORDS.find(([, words]) => words.test(unit))?.[0] ?? 1;
}

/** Pay has no third decimal, so `60.000` and `60,000` are both sixty thousand; but `1.250M` has one. */
function valueOf(digits: string, isGrouped: boolean, scale: number): number {
  if (!isGrouped || (scale > 1e3 && /^\d+\.\d+$/.test(digits))) return Number(digits.replace(',', '.'));
  const [, whole = '', decimals = '0'] = /^(.*?)(?:[.,](\d\d?))?$/.exec(digits) ?? [];
  return Number(`${whole.replace(/\D/g, '')}.${decimals}`);
}

export function amountsIn(text: string): Amount[] {
  return matchesOf(AMOUNT, text).map(({ 0: whole, groups = {}, index }) => {
    const { digits = '', mark, unit = '' } = groups;
    const scale = scaleOf(unit);
    const isGrouped = mark !== undefined || /,.*,/.test(digits);
    return { value: valueOf(digits, isGrouped, scale), scale, start: index, end: index + whole.length };
  });
}
