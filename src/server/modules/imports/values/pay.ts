import type { SalaryPeriod } from '../../../../core/contract/vocabulary.js';
import { normalize } from '../../../../core/domain/fold-text.js';
import { memoized } from '../../../../core/domain/memoized.js';
import { type Amount, amountsIn } from './amounts.js';
import { currencyOfSharedSign, namedCurrencies } from './currencies.js';
import { endOfField } from './pay-bounds.js';
import { DAMAGED_DASH } from './text.js';

export const MAX_PAY_LENGTH = 300;
const DASH = new RegExp(String.raw`[\p{Pd}−]|(?<=[\dkK] ?)${DAMAGED_DASH}(?= ?[$€£]?\d)`, 'gu');

function word(alternatives: string): RegExp {
  return new RegExp(String.raw`(?:(?<!\p{L})|(?=/))(?:${alternatives})(?!\p{L})`, 'iu');
}

const PERIODS: [SalaryPeriod, RegExp][] = [
  [
    'hour',
    word(
      String.raw`hour(?:ly)?|hr|/ ?h(?:rs|ours)?|p[./]?h|stunde|std|stündlich|heure|horaire|hora|uur|godz(?:in[aęy])?|час|時給|時薪`,
    ),
  ],
  [
    'day',
    word(
      String.raw`day|daily|/ ?d|(?<=(?<![\d.,] ?)\d{2,3} ?€ ?)/ ?j|p[./]?d|diem|tag|jour|journalier|tjm|d[ií]a|di[aá]ri[oa]s?`,
    ),
  ],
  [
    'week',
    word(String.raw`week(?:ly)?|wk|/ ?w|p[./]?w|woche|semaine|hebdomadaire|semanal?|semana(?:les|is)`),
  ],
  [
    'month',
    word(
      String.raw`month(?:ly)?|mo|mth|/ ?m|pcm|p[./]? ?m|monat(?:lich)?|mtl|mois|mensuel(?:le)?s?|m[eê]s|mensu?al(?:es)?|mensais|mese|mensil[ei]|maand|měsíc|měsíčně|mies(?:iąc|ięcznie)?|månad|måned|lun[aă]r?|hó|aylık|bulan|tháng|мес(?:яц)?|місяць|月給|月薪`,
    ),
  ],
  [
    'year',
    word(
      String.raw`year(?:ly)?|yr|/ ?(?:[ya]|yrs|years)|annu(?:al|ally|alized|m|el(?:le)?s?)|p[./]? ?a|lpa|jahr|jahres(?:brutto|gehalt)|jährlich|(?:par |/ ?)an|a[ñn]o|anual(?:es)?|anuais|anno|annu[io]|jaar|rocznie|год(?<=в год|за год)|年収|年俸|年薪`,
    ),
  ],
];

/** `mil` is a million in English, and a thousand beside these. */
const IBERIAN = word(
  String.raw`R\$|reais|pesos|euros|BRL|MXN|m[eê]s|mensu?al(?:es)?|mensais|a[ñn]o|anual(?:es)?`,
);
/** Periods that a job can't hold, and a `mil` whose language is not known. */
const UNCLEAR = word(
  String.raw`(?:bi|semi)[- ]?(?:week|month|annual)(?:ly)?|fortnight(?:ly)?|quarter(?:ly)?|quincenal|one[- ]time|fixed[- ](?:price|fee)|lump sum|for the (?:semester|season|summer|term)|(?:credit|semester|half)[- ](?:hour|day)|(?:per |/ ?)(?:project|semester|season|word|task|article|session|visit|shift|mile)|mil`,
);
/** Where no period is known, whatever follows these is what the amount is paid for. */
const PER_SOMETHING =
  /(?<!\p{L}|\bas )(?:per|за) (?!FTE|experience|an+um)\p{L}|(?<=[\dk])\/(?!neg|an+um)\p{Ll}{3}/u;
const ANY_PERIOD = [UNCLEAR, PER_SOMETHING, ...PERIODS.map(([, pattern]) => pattern)];
/** A link or an id that has slipped into the column for pay. */
const NO_PAY = /^https?:|^\D{0,20}\b(?:id|ref)\W{1,3}\d+$/i;
/** Numbers that are not the pay. */
const NOISE =
  /(?:\d+(?:[.,]\d+)? ?%? ?- ?)?\d+(?:[.,]\d+)? ?%|401 ?\(k\)|\b(?:grade|band|level|step|zone|tier) \d\d?[a-j]?(?= ?[:)]|,? ?[(£$€]|$)|\bb2b\b|\+ ?VAT\b|\bsur \d\d?(?:[.,]\d\d?)? mois|(?:\b(?:en|x) ?)?\b1[2-6] (?:pagas|meses)\b|\(?\d\d?(?:\.\d)? ?(?:hours|hrs|h|days) ?(?:\/|per |a )(?:week|wk)\)?/gi;
/** How often the money arrives says nothing of the period that the amount is for. */
const PAYDAY = /,? ?\(?\b(?:paid|payable) (?:out )?(?:(?:bi|semi)[- ]?)?(?:week|month|fortnight)ly\)?/gi;
const EXTRAS =
  /(?: \+ ?| plus +|\+ ?(?=[a-z]{4}))(?!per\b|\/|p\.?a\b|a year|annually|[A-Z]{3}$)\S.*$|[•|;]\D*$|•.*(?:bonus|equity|commission).*$/i;
const RANGE =
  /-|~|〜|\.\.|(?<!\p{L})(?:to|through|max(?:imum)?|and|und|bis|à|a(?! (?:year|month|week|day))|até|hasta|et|(?<=^ )en(?= ?€)|e|y|tot|do|до)(?!\p{L})/iu;

/** In these currencies hardly anyone is paid this much by the month, so a bare `$85k` is yearly. */
const STRONG_CURRENCIES = ['USD', 'EUR', 'GBP', 'CHF', 'CAD', 'AUD', 'NZD'];
const SURELY_YEARLY = 15_000;
/** No job pays less than this for the period in any currency, or more in one of those. */
const PLAUSIBLE: Partial<Record<SalaryPeriod, [least: number, most: number]>> = {
  hour: [0, 5000],
  day: [0, 15_000],
  month: [100, 100_000],
  year: [1000, 5_000_000],
};
const STRAY_SPREAD = 100;

export interface Pay {
  min: number | null;
  max: number | null;
  currency: string | null;
  period: SalaryPeriod | null;
}

export function isRange({ min, max }: Pay): boolean {
  return min !== null && max !== null && min !== max;
}

/** Tells a period that a job can't hold. Ashby counts its periods: `1 MONTH` is a month, and `0.5 MONTH` is not. */
export function isOtherPeriod(text: string): boolean {
  return UNCLEAR.test(text) || /^(?:(?!1 )[\d.]+ [A-Z]+|1 TIME)$/.test(text);
}

export function readPeriod(text: string): SalaryPeriod | null {
  const found = PERIODS.filter(([, pattern]) => pattern.test(text));
  return found.length === 1 && !isOtherPeriod(text) ? (found[0]?.[0] ?? null) : null;
}

export function isStrongCurrency(currency: string | null): boolean {
  return STRONG_CURRENCIES.includes(currency ?? '');
}

export function evidentPeriod({ min, max, currency }: Pay): SalaryPeriod | null {
  return isStrongCurrency(currency) && (max || (min ?? 0)) >= SURELY_YEARLY ? 'year' : null;
}

/** Only an hour's pay is given as a range such as $24.36 to $32.48. */
export function isInOddCents(pay: Pay): boolean {
  const ends = [pay.min ?? 0, pay.max ?? 0];
  return (
    isRange(pay) &&
    isStrongCurrency(pay.currency) &&
    ends.every((end) => end < 100) &&
    !ends.every((end) => Number.isInteger(end * 2))
  );
}

/** As where `$22.125/hr` has a third decimal, or a source marks a year's pay as hourly or an hour's as yearly. */
export function isImplausible({ min, max, currency, period }: Pay): boolean {
  const [least, most] = (period && PLAUSIBLE[period]) ?? [0, Infinity];
  const amount = max || (min ?? 0);
  // In `$20 - $60,000` the ends are for two periods, or the first is no pay at all.
  const hasStrayMinimum = min !== null && min > 0 && min <= least && amount >= STRAY_SPREAD * min;
  return amount < least || hasStrayMinimum || (isStrongCurrency(currency) && amount >= most);
}

function total({ value }: Amount, scale: number): number {
  return Number((value * scale).toPrecision(14));
}

function endsOf(text: string): Pick<Pay, 'min' | 'max'> | null {
  const [first, second, third] = amountsIn(text);
  if (!first || third) return null;
  const before = text.slice(0, first.start);
  if (!second) {
    const amount = total(first, first.scale);
    if (/^-\W?$/.test(before)) return null;
    const end = endOfField(before, text.slice(first.end));
    return { min: end === 'max' ? null : amount, max: end === 'min' ? null : amount };
  }
  if (!RANGE.test(text.slice(first.end, second.start))) return null;
  // In `85-103k` the k is meant for both.
  const isShared = first.scale === 1 && first.value <= second.value;
  // So are the thousands in `65-75,000`.
  const isShort =
    second.value % 1000 === 0 &&
    first.value >= 10 &&
    first.value < 1000 &&
    first.value * 2000 >= second.value;
  if (isShort && second.scale === 1 && first.scale === 1 && first.value * 1000 <= second.value)
    return { min: total(first, 1000), max: second.value };
  return { min: total(first, isShared ? second.scale : first.scale), max: total(second, second.scale) };
}

/** All that pay's own words tell. Which currency `$` is depends on the job. */
const wordsOfPay = memoized((given): (Pay & { text: string }) | null => {
  const text = normalize(given, 'NFKC')
    .replace(DASH, '-')
    .replaceAll('\u2044', '/')
    .replace(/\s+/g, ' ')
    // Indeed gives an open end as -1.
    .replace(/ - -1(?:\.0)?(?![\d.,])/, '+')
    // In French, "35/40 k€" is a range.
    .replace(/(?<=^\D*\d\d)\/(?=\d{2,3} ?k)/i, '-')
    // A scraper may glue the next label on: "a monthFull-time".
    .replace(/(?<=\b(?:hour|day|week|month|year))[A-Z]\D*$/, '')
    .replace(/(?<=\d)(?:[.,]-(?! ?\d)|\/-(?! ?(?:₹|Rs|INR|\d)))/g, '')
    .replace(/(?<=\d ?)(?:T(?=€|EUR)|[eE] ?(?=Ft\b|HUF))/g, 'k ')
    .replace(/(?<=\d[kKM])[A-Z]{3}\b/g, (code) => (namedCurrencies(code).length > 0 ? ` ${code}` : code))
    .replace(/(?<=\b\d{1,3},) (?=\d{3}\b(?![.,]\d| ?(?:%|\(?[kb]\b)))/g, '')
    .replace(/(?<=\d) ?mil\b/gi, (mil) => (IBERIAN.test(given) ? ' k' : mil))
    .replace(NOISE, '')
    .replace(PAYDAY, '')
    .replace(/(?<=\S\+) (?:plus|depend|based|negot).*$/i, '')
    .replace(EXTRAS, '');
  const ends = endsOf(text);
  const currencies = namedCurrencies(text);
  const period = readPeriod(text);
  const hasOtherPeriod = !period && ANY_PERIOD.some((pattern) => pattern.test(text));
  if (!ends || currencies.length > 1 || hasOtherPeriod) return null;
  return { ...ends, currency: currencies[0] ?? null, period, text };
});

/** What a text such as `€60.000–80.000 p.a.` states, or null where it is not one amount or one range. */
export function parsePay(given: string, country?: string): Pay | null {
  const read = given.length > MAX_PAY_LENGTH || NO_PAY.test(given) ? null : wordsOfPay(given);
  if (!read) return null;
  const { min, max, currency, period, text } = read;
  return { min, max, currency: currency ?? currencyOfSharedSign(text, country, max ?? min ?? 0), period };
}
