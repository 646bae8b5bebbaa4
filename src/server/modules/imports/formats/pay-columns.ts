import { AMOUNT_FIELDS, type Mapping, type PostingValues, quoted } from '../posting.js';
import { namedCurrencies, readCurrency } from '../values/currencies.js';
import { evidentPeriod, parsePay, readPeriod } from '../values/pay.js';
import { hasAmount } from '../values/salary.js';
import { stated, wordsOfName } from '../values/text.js';
import { yesOrNo } from '../values/workplace.js';
import { amountUnder } from './pay-names.js';

const ESTIMATE = "is the source's own estimate";
const HIDDEN = 'is marked as not to be shown';
const PAY = '(?:salary|pay|compensation)';

/** Columns by whose value a row's pay is not the employer's published one. */
const RESERVATIONS: { header: RegExp; holds: (text: string) => boolean; why: string }[] = [
  {
    header: new RegExp(`^${PAY} ?(?:is ?)?(?:predicted|estimated?)$`),
    holds: (text) => yesOrNo(text) === true,
    why: ESTIMATE,
  },
  {
    header: new RegExp(`^${PAY} source$`),
    holds: (text) => /^(?:estimated|predicted)$/i.test(text),
    why: ESTIMATE,
  },
  {
    header: new RegExp(`^(?:is )?${PAY} (?:visible|shown)$`),
    holds: (text) => yesOrNo(text) === false,
    why: HIDDEN,
  },
  { header: new RegExp(`^(?:is )?hide ${PAY}$`), holds: (text) => yesOrNo(text) === true, why: HIDDEN },
];

export function estimateWarning(pay: string): string {
  return `The pay ${quoted(pay)} ${ESTIMATE}, so it is left out.`;
}

function isWholePay(text: string | undefined): boolean {
  const pay = parsePay(text ?? '');
  return Boolean(pay?.currency && (pay.period ?? evidentPeriod(pay)));
}

/** Reads a record's pay from its columns, with what their headers and the columns around them say of it. */
export function payReader(
  headers: string[],
  mapping: Mapping,
): (cells: string[]) => { values: PostingValues; warnings: string[] } {
  const wordsOf = (...fields: Mapping): string =>
    headers
      .filter((_, index) => fields.includes(mapping[index] ?? null))
      .join(' ')
      .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  // "Annual salary (EUR)" says what the numbers under it don't.
  const [ofEnds, ofAll] = [wordsOf('salaryMin', 'salaryMax'), wordsOf(...AMOUNT_FIELDS)];
  const usual = {
    salaryCurrency: readCurrency(ofAll) ?? undefined,
    salaryPeriod: readPeriod(ofAll) ?? undefined,
  };
  const [currency] = namedCurrencies(ofEnds || ofAll);
  const period = readPeriod(ofEnds || ofAll);
  const areEndsWorkedOut = Boolean(ofEnds && (currency ?? period));
  const reservations = headers.flatMap((name, index) =>
    RESERVATIONS.filter(({ header }) => header.test(wordsOfName(name.slice(-100)))).map((one) => ({
      ...one,
      index,
    })),
  );
  const columns = [...mapping.entries()].filter(([, field]) => field?.startsWith('salary'));

  return (cells) => {
    const values: PostingValues = { ...usual };
    const warnings: string[] = [];
    const why = reservations.find(({ holds, index }) => holds(cells[index] ?? ''))?.why;
    for (const [index, field] of columns) {
      const text = cells[index];
      if (!field || !text) continue;
      if (!AMOUNT_FIELDS.includes(field)) values[field] = text;
      else if (!why) values[field] = amountUnder(headers[index] ?? '', text);
      else if (stated(text)) warnings.push(`The pay ${quoted(text)} ${why}, so it is left out.`);
    }
    // The pay as it was stated comes before a conversion of it.
    if (areEndsWorkedOut && isWholePay(values.salary))
      return { values: { ...values, salaryMin: undefined, salaryMax: undefined }, warnings };
    // Beside `salary_usd`, the columns for currency and period are about the amount before its conversion.
    if (!ofEnds || [values.salaryMin, values.salaryMax].some(hasAmount)) {
      values.salaryCurrency = currency ?? values.salaryCurrency;
      values.salaryPeriod = period ?? values.salaryPeriod;
    }
    return { values, warnings };
  };
}
