import { escapeHtml } from '../../../platform/html.js';
import { AMOUNT_FIELDS, type Mapping, type Posting, type PostingValues, quoted } from '../posting.js';
import { readCurrency } from '../values/currencies.js';
import { descriptionHtml } from '../values/description.js';
import { readPeriod } from '../values/pay.js';
import { hasAmount } from '../values/salary.js';
import { stated } from '../values/text.js';
import { yesOrNo } from '../values/workplace.js';
import { isOwnPage, isSection } from './headers.js';
import { isPrinted, textOfPrinted } from './printed-values.js';

/** Glassdoor puts a company's rating under its name, in one cell. */
const RATING = /[\r\n] ?[0-5][.,]\d\s*$/;

/** Remote OK shows the pay as one more place, and stars its own estimates. */
const PAY_IN_PLACE = /[,|;]? ?💰 ?([$€£](?:[^,|;\n\p{Extended_Pictographic}]|,(?=\d))+)/u;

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
    const [, payOfPlace] = PAY_IN_PLACE.exec(values.location ?? '') ?? [];
    if (payOfPlace) {
      values.location = values.location?.replace(PAY_IN_PLACE, '');
      if (payOfPlace.includes('*')) warnings.push(estimated(payOfPlace));
      else if (!hasAmount(values.salary)) values.salary = payOfPlace;
      else if (values.salary !== payOfPlace.trim())
        warnings.push(
          `The pay ${quoted(payOfPlace)} among the places is left out, because the pay has a column.`,
        );
    }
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
