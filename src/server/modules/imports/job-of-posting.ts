import type { DateOrder } from '../../../core/contract/import-vocabulary.js';
import { MAX_DEPARTMENT_LENGTH } from '../../../core/contract/limits.js';
import { type JobFields, jobFields } from '../../../core/contract/schemas/job-fields.js';
import type { EmploymentType, JobStatus } from '../../../core/contract/vocabulary.js';
import { folded } from '../../platform/folded.js';
import { type Posting, quoted, type Warn } from './posting.js';
import { currencyOfCountry, hasOwnDollar } from './values/currencies.js';
import { type Moment, parseDate } from './values/dates.js';
import { descriptionHtml, textOfHtml } from './values/description.js';
import { countryName } from './values/country-names.js';
import { dollarHomeOfLink, dollarHomeOfPlace } from './values/dollar-homes.js';
import { payOf } from './values/job-pay.js';
import { addressIn, linkOf } from './values/links.js';
import { hiresFromIn } from './values/places.js';
import { dollarHomeOf, hasBareDollar, type PayHints } from './values/salary.js';
import { currencyCountryOfLink, isRemoteOk } from './values/sites.js';
import { skillsOf } from './values/skills.js';
import { plainLine, withoutOtherUnknown, withLostBreaks } from './values/text.js';
import { type Whereabouts, whereaboutsOf } from './values/whereabouts.js';
import { employmentTypeIn, workplaceIn, yesOrNo } from './values/workplace.js';

export interface ReadJob {
  fields: JobFields;
  companyName: string | null;
  externalId: string | null;
  status: JobStatus;
  postedAt: string | null;
}

export interface Hints extends Omit<PayHints, 'country'> {
  dateOrder: DateOrder | null;
  /** Where the rest of the file's jobs are, if that country has its own dollar. */
  fileCountry?: string;
}

/** The warning for each field that can be read from a description. */
export const TAKEN_FROM_TEXT = {
  salary: 'The pay is taken from the text of the description.',
  hiresFrom: 'Where it hires from is taken from the text of the description.',
} as const;

/** What is left of a character that a program could not read, or read as Latin-1 although it was UTF-8. */
const DAMAGED_CHARACTER =
  /\uFFFD|Ã[¡-¿]|â€.|Â\xA0|â(?<=[a-z]{2}â)(?:s|ll|ve)\b|ât\b(?<=(?:do|ca|wo|is|are|does)nât)/;
const MAY_BE_UNKNOWN = [
  'companyName',
  'location',
  'department',
  'employmentType',
  'workplace',
  'postedAt',
  'closesOn',
] as const;
/** A scraper may take the title of a job's page for the job's. */
const GREENHOUSE_PAGE = /^Job Application for ((?:(?! at ).){3,200}) at ([^()]{2,100})$/;
/** Indeed's badge, which scrapers take along with the title. */
const NEW_BADGE = /^new\r?\n|\r?\nnew$/;
const NOT_OPEN = /^(?:inactive|closed|draft|archived|expired|filled|paused|on hold|cancell?ed|unpublished)$/;

function dateOf(text: string | undefined, order: DateOrder | null, warn: Warn): Moment | null {
  const moment = text && parseDate(text, order);
  if (!text) return null;
  if (moment === 'ambiguous')
    warn(
      `The date ${quoted(text)} is ambiguous: day or month first? It is left out. Choose the date order, or write YYYY-MM-DD.`,
    );
  else if (!moment) warn(`${quoted(text)} is not a date, so it is left out.`);
  else return moment;
  return null;
}

function departmentOf(text: string | undefined, warn: Warn): string | null {
  const name = plainLine(text ?? '');
  if (name.length <= MAX_DEPARTMENT_LENGTH) return name || null;
  warn(
    `The department ${quoted(name)} is longer than ${MAX_DEPARTMENT_LENGTH} characters, so it is left out.`,
  );
  return null;
}

function employmentTypeOf(text: string | undefined, warn: Warn): EmploymentType | null {
  const type = text ? employmentTypeIn(text) : null;
  if (text && !type && !workplaceIn(text))
    warn(`The employment type ${quoted(text)} is not one that a job can hold, so it is left out.`);
  return type;
}

function jsonOrText(text: string | undefined): unknown {
  try {
    return text && /^[[{\d]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** Fields that only our own export has, though another file may borrow their columns. */
function ownFields(values: Posting, warn: Warn): Partial<JobFields> {
  const entries = (['timeZone', 'hours', 'questions', 'replyWithinDays'] as const).flatMap((field) => {
    const text = values[field];
    const checked = text && jobFields.shape[field].safeParse(jsonOrText(text));
    if (!checked) return [];
    if (!checked.success) warn(`${quoted(text)} is not valid for ${field}, so it is left out.`);
    return checked.success ? [[field, checked.data]] : [];
  });
  return Object.fromEntries(entries) as Partial<JobFields>;
}

/** A town that no list knows lies where the file's other towns do, which tells what a bare `$` in its pay is. */
function dollarCountryOfFile(
  { location, workplace }: Pick<Whereabouts, 'location' | 'workplace'>,
  fileCountry: string | undefined,
): string | undefined {
  if (workplace === 'remote' || !fileCountry) return undefined;
  const town = /^(?!.* Area$)[\p{L} '’.-]+?(?=$| \((?:hybrid|on-?site)\)$)/iu.exec(location ?? '')?.[0];
  return town !== undefined && !hiresFromIn(town) ? fileCountry : undefined;
}

/** A job without a place that hires from Canada alone pays in its dollar, unless its text brings in the US. */
function dollarCountryOfHiring(
  { hiresFrom }: Pick<Whereabouts, 'hiresFrom'>,
  text: string,
): string | undefined {
  const [country, other] = Array.isArray(hiresFrom) ? hiresFrom : [];
  return !other && hasOwnDollar(country) && !/\bUS|U\.S\.|United States|American/.test(text)
    ? country
    : undefined;
}

/** Reads what people and other systems write. What is unclear is left out and passed to `warn`. */
export function jobOfPosting(given: Posting, hints: Hints, warn: Warn): ReadJob {
  const values = { ...given, applyUrl: given.applyUrl && addressIn(given.applyUrl) };
  const [, ofPage, company] = GREENHOUSE_PAGE.exec(values.title ?? '') ?? [];
  if (ofPage) Object.assign(values, { title: ofPage, companyName: values.companyName ?? company });
  for (const field of MAY_BE_UNKNOWN) values[field] &&= withoutOtherUnknown(values[field]);
  for (const warning of values.warnings?.split('\n') ?? []) warn(warning);
  const damaged = (DAMAGED_CHARACTER.exec(values.title ?? '') ??
    DAMAGED_CHARACTER.exec(values.description ?? ''))?.[0];
  if (damaged)
    warn(`It has characters that were damaged before the file was saved. They show as ${quoted(damaged)}.`);
  const description = descriptionHtml(values.description ?? '');
  const text = withLostBreaks(textOfHtml(description));
  const { country: ofPlace, isFromText, ...whereabouts } = whereaboutsOf(values, warn, text);
  if (isFromText) warn(TAKEN_FROM_TEXT.hiresFrom);
  const { status = '', applyUrl = '' } = values;
  const country =
    ofPlace ??
    dollarHomeOfPlace(whereabouts.location ?? '') ??
    dollarCountryOfHiring(whereabouts, text) ??
    (values.location ? undefined : dollarHomeOfLink(applyUrl)) ??
    currencyCountryOfLink(applyUrl);
  const ofFile = country ? undefined : dollarCountryOfFile(whereabouts, hints.fileCountry);
  const isFieldBare = hasBareDollar(values, ['salary', 'salaryMin', 'salaryMax']);
  const payHints = isRemoteOk(applyUrl)
    ? { currency: hints.currency ?? 'USD', mayBeEstimate: true }
    : { country: country ?? (isFieldBare ? ofFile : undefined), ...hints };
  const office = whereabouts.workplace === 'remote' ? '' : (whereabouts.location ?? '');
  const pay = payOf(
    values,
    { text, country: country ?? dollarHomeOf(values, ofFile), office },
    payHints,
    warn,
  );
  if (pay.isFromText) warn(TAKEN_FROM_TEXT.salary);
  if (
    ofFile &&
    pay.salary &&
    pay.salary.currency === currencyOfCountry(ofFile) &&
    (isFieldBare || (pay.isFromText && !text.includes(pay.salary.currency)))
  )
    warn(
      `The pay is read in ${pay.salary.currency}, as the file's other jobs are in ${countryName(ofFile)}.`,
    );
  return {
    fields: {
      title: plainLine(values.title?.replace(NEW_BADGE, '') ?? ''),
      description,
      department: departmentOf(values.department, warn),
      employmentType: employmentTypeOf(values.employmentType, warn),
      ...whereabouts,
      salary: pay.salary,
      skills: skillsOf(values.skills, warn),
      closesOn: dateOf(values.closesOn, hints.dateOrder, warn)?.day,
      applyUrl: linkOf(values.applyUrl, warn),
      ...ownFields(values, warn),
    },
    companyName: plainLine(values.companyName ?? '') || null,
    externalId: values.externalId ?? values.id ?? null,
    status: NOT_OPEN.test(folded(status)) || yesOrNo(status) === false ? 'inactive' : 'active',
    postedAt: dateOf(values.postedAt, hints.dateOrder, warn)?.instant ?? null,
  };
}

/** Our own export is read back exactly. A row that was edited into another form is read like any file's. */
export function jobOfExport(values: Posting, hints: Hints, warn: Warn): ReadJob {
  const { salaryMin, salaryMax, salaryCurrency: currency, salaryPeriod: period } = values;
  const [min, max] = [salaryMin, salaryMax].map((amount) => amount && Number(amount));
  const exact = jobFields.safeParse({
    ...values,
    description: values.description ?? '',
    salary: (salaryMin ?? salaryMax) && { min, max, currency, period },
    ...Object.fromEntries(
      (['hiresFrom', 'hours', 'skills', 'questions', 'replyWithinDays'] as const).map((field) => [
        field,
        jsonOrText(values[field]),
      ]),
    ),
  });
  if (!exact.success) return { ...jobOfPosting(values, hints, warn), externalId: values.externalId ?? null };
  return {
    fields: exact.data,
    companyName: values.companyName ?? null,
    externalId: values.externalId ?? null,
    status: values.status === 'inactive' ? 'inactive' : 'active',
    postedAt: dateOf(values.postedAt, hints.dateOrder, warn)?.instant ?? null,
  };
}
