import { escapeHtml } from '../../../platform/html.js';
import { AMOUNT_FIELDS, type Mapping, type Posting, type PostingValues, quoted } from '../posting.js';
import { readCurrency } from '../values/currencies.js';
import { descriptionHtml } from '../values/description.js';
import { parsePay, readPeriod } from '../values/pay.js';
import { hasAmount } from '../values/salary.js';
import { stated } from '../values/text.js';
import { yesOrNo } from '../values/workplace.js';
import { isOwnPage, isSection } from './headers.js';
import { isPrinted, textOfPrinted } from './printed-values.js';

/** Glassdoor puts a company's rating under its name, in one cell. */
const RATING = /[\r\n] ?[0-5][.,]\d\s*$/;

const STRAY_PAY = {
  // Remote OK shows the pay as one more place, and stars its own estimates.
  location: {
    pattern: /[,|;]? ?💰 ?([$€£](?:[^,|;\n\p{Extended_Pictographic}]|,(?=\d))+)/u,
    where: 'among the places',
  },
  // LinkedIn shows "$90,000/yr - $110,000/yr · Full-time".
  employmentType: {
    pattern:
      /^([A-Z]{0,2}[$€£]\d[^·]{2,60}\/(?:yr|year|hr|hour|mo|month|day|week)\+?)(?: \(from job description\))? · /,
    where: "before the job's type",
  },
};

/** A cell of these fields may hold a printed dict or list in the place of its text. */
const NAMED: Mapping = [
  'companyName',
  'location',
  'city',
  'state',
  'country',
  'department',
  'employmentType',
  'workplace',
  'salary',
];

type Cell = { header: string; text: string };

function estimated(pay: string): string {
  return `The pay ${quoted(pay)} is the source's own estimate, so it is left out.`;
}

/** Whether the columns for pay say something else than `text`. */
function isGivenOtherwise(text: string, { salary, salaryMin, salaryMax }: PostingValues): boolean {
  const given = hasAmount(salary) ? salary : [salaryMin, salaryMax].filter(hasAmount).join(' - ');
  const [ofText, ofColumns] = [parsePay(text), parsePay(given)];
  return given !== '' && (!ofText || ofText.min !== ofColumns?.min || ofText.max !== ofColumns.max);
}

/** Takes the pay that a board shows within another field. Returns a warning where it is left out. */
function takeStrayPay(values: PostingValues, field: keyof typeof STRAY_PAY): string[] {
  const { pattern, where } = STRAY_PAY[field];
  const [, pay] = pattern.exec(values[field] ?? '') ?? [];
  if (!pay) return [];
  values[field] = values[field]?.replace(pattern, '');
  if (pay.includes('*')) return [estimated(pay)];
  if (isGivenOtherwise(pay, values))
    return [`The pay ${quoted(pay)} ${where} is left out, because the pay has a column.`];
  if (!hasAmount(values.salary)) values.salary = pay;
  return [];
}

function descriptionOf(parts: Cell[]): string | undefined {
  const [main, ...more] = parts.toSorted((a, b) => Number(isSection(a.header)) - Number(isSection(b.header)));
  if (more.length === 0) return main?.text;
  const sections = more.map(({ header, text }) => `<h3>${escapeHtml(header)}</h3>${descriptionHtml(text)}`);
  return descriptionHtml(main?.text ?? '') + sections.join('');
}

/** Reads records whose values come in the order of `headers`. */
export function recordReader(headers: string[], mapping: Mapping): (cells: string[]) => Omit<Posting, 'row'> {
  const isPay = mapping.map((field) => AMOUNT_FIELDS.includes(field));
  // "Annual salary (EUR)" says what the numbers under it don't.
  const payHeader = headers
    .filter((_, index) => isPay[index])
    .join(' ')
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  const [salaryCurrency, salaryPeriod] = [
    readCurrency(payHeader) ?? undefined,
    readPeriod(payHeader) ?? undefined,
  ];

  const isStandIn = headers.map(isOwnPage);
  const guessColumn = headers.findIndex((header) =>
    /^salary[ _]?(?:is[ _]?)?predicted$|^salary[ _]?is[ _]?estimated$/i.test(header),
  );

  return (cells) => {
    const values: PostingValues = { salaryCurrency, salaryPeriod };
    const descriptions: Cell[] = [];
    const warnings: string[] = [];
    for (const [index, field] of mapping.entries()) {
      const text = cells[index];
      if (!field || !text) continue;
      if (field === 'applyUrl' && stated(values.applyUrl) && (isStandIn[index] || !stated(text))) continue;
      if (isPay[index] && yesOrNo(cells[guessColumn] ?? '')) warnings.push(estimated(text));
      else if (NAMED.includes(field) && isPrinted(text)) {
        values[field] = textOfPrinted(text, field);
        if (!values[field]) warnings.push(`${quoted(text)} holds no value for ${field}, so it is left out.`);
      } else if (field === 'skills' && values.skills) values.skills += `, ${text}`;
      else if (field !== 'description') values[field] = text;
      else if (stated(text)) descriptions.push({ header: headers[index] ?? '', text });
    }
    warnings.push(...takeStrayPay(values, 'location'), ...takeStrayPay(values, 'employmentType'));
    return {
      ...values,
      // A table that went through pandas has 101.0 for 101.
      id: values.id?.replace(/^(\d+)\.0$/, '$1'),
      companyName: values.companyName?.replace(RATING, ''),
      description: descriptionOf(descriptions),
      warnings: warnings.join('\n'),
    };
  };
}
