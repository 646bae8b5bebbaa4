import { escapeHtml } from '../../../platform/html.js';
import { type Mapping, type Posting, type PostingValues, quoted } from '../posting.js';
import { descriptionHtml } from '../values/description.js';
import { parsePay } from '../values/pay.js';
import { hasAmount } from '../values/salary.js';
import { stated } from '../values/text.js';
import { yesOrNo } from '../values/workplace.js';
import { isSection, rankOf } from './headers.js';
import { estimateWarning, payReader } from './pay-columns.js';
import { isPrinted, textOfPrinted } from './printed-values.js';

/** Glassdoor puts a company's rating under its name, in one cell. */
const RATING = /[\r\n] ?[0-5][.,]\d\s*$/;

const STRAY_PAY = {
  // Remote OK and We Work Remotely show the pay as one more place. The first stars its own estimates.
  location: {
    pattern:
      /(?:[,|;]? ?💰 ?|^(?=\W\d[\d,]+(?: - \W[\d,]+| or more) USD$))([$€£](?:[^,|;\n\p{Extended_Pictographic}]|,(?=\d))+)/u,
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
  if (pay.includes('*')) return [estimateWarning(pay)];
  if (isGivenOtherwise(pay, values))
    return [`The pay ${quoted(pay)} ${where} is left out, because the pay has a column.`];
  if (!hasAmount(values.salary)) values.salary = pay;
  return [];
}

/** A column for links may hold a note, such as "See description". */
function mayBeLink(text: string | undefined): boolean {
  return /\w[.:]\S/.test(stated(text) ?? '');
}

/** Of two cells, one often repeats the other's place. */
function allPlaces(...cells: (string | undefined)[]): string {
  const places = cells.flatMap((cell = '') => cell.split(/[|;]/)).flatMap((place) => stated(place) ?? []);
  return [...new Set(places.filter((place) => yesOrNo(place) === null))].join(' | ');
}

function descriptionOf(parts: Cell[]): string | undefined {
  const [main, ...more] = parts.toSorted((a, b) => Number(isSection(a.header)) - Number(isSection(b.header)));
  if (more.length === 0) return main?.text;
  const sections = more.map(({ header, text }) => `<h3>${escapeHtml(header)}</h3>${descriptionHtml(text)}`);
  return descriptionHtml(main?.text ?? '') + sections.join('');
}

/** Reads records whose values come in the order of `headers`. */
export function recordReader(headers: string[], mapping: Mapping): (cells: string[]) => Omit<Posting, 'row'> {
  const payIn = payReader(headers, mapping);
  const linkColumns = [...mapping.keys()]
    .filter((index) => mapping[index] === 'applyUrl')
    .sort((one, other) => rankOf(headers[one] ?? '') - rankOf(headers[other] ?? ''));
  // Google's job search writes "Anywhere" for remote work within one country.
  const isFromGoogle = headers.some((header) =>
    /^job_via$|^detected_extensions|^job_google_link$/.test(header),
  );

  return (cells) => {
    const { values, warnings } = payIn(cells);
    const descriptions: Cell[] = [];
    for (const [index, field] of mapping.entries()) {
      const text = field?.startsWith('salary') ? values[field] : cells[index];
      if (!field || !text || field === 'applyUrl') continue;
      const earlier = values[field];
      if (NAMED.includes(field) && isPrinted(text)) {
        values[field] = textOfPrinted(text, field);
        if (!values[field] && !(field === 'location' && earlier))
          warnings.push(`${quoted(text)} holds no value for ${field}, so it is left out.`);
      } else if (field === 'skills' && earlier) values.skills = `${earlier}, ${text}`;
      else if (field !== 'description') values[field] = text;
      else if (stated(text)) descriptions.push({ header: headers[index] ?? '', text });
      if (field === 'location' && earlier) values.location = allPlaces(earlier, values.location);
    }
    const links = linkColumns.flatMap((index) => cells[index] || []);
    warnings.push(...takeStrayPay(values, 'location'), ...takeStrayPay(values, 'employmentType'));
    return Object.assign(values, {
      // A table that went through pandas has 101.0 for 101.
      id: values.id?.replace(/^(\d+)\.0$/, '$1'),
      applyUrl: links.find(mayBeLink) ?? links[0],
      companyName: values.companyName?.replace(RATING, ''),
      location: isFromGoogle ? values.location?.replace(/^\s*Anywhere\s*$/, 'Remote') : values.location,
      description: descriptionOf(descriptions),
      warnings: warnings.join('\n'),
    });
  };
}
