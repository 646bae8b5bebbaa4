import type { FieldErrors } from '../../../core/contract/errors.js';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../core/contract/limits.js';
import type { Question } from '../../../core/contract/schemas/job-fields.js';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import { dayIn } from '../../../core/domain/calendar.js';
import { numberIn } from '../../../core/domain/typed-number.js';
import type { WorkValues } from '../../components/forms/job-term-fields.js';
import { type PayValues, payValuesOf, problemsInPay, salaryIn } from '../../components/forms/pay-values.js';

/** Its options are one to a line. */
export type QuestionValues = Omit<Question, 'options'> & { options: string };

/** A job as it stands in the form, where numbers are text and a choice that is switched off keeps its details. */
export interface JobValues extends WorkValues, PayValues {
  title: string;
  description: string;
  department: string;
  location: string;
  skills: string[];
  places: 'anywhere' | 'countries' | 'not-stated';
  countries: string[];
  hasHours: boolean;
  hoursZone: string;
  start: string;
  end: string;
  minOverlap: string;
  questions: QuestionValues[];
  asksForFile: boolean;
  fileLabel: string;
  isFileRequired: boolean;
  asksForConsent: boolean;
  consentMonths: string;
  consentWording: string;
  closesOn: string;
  timeZone: string;
  replyWithinDays: string;
  applyUrl: string;
  isUnlisted: boolean;
}

export type JobContent = Pick<
  Job,
  | 'title'
  | 'description'
  | 'department'
  | 'employmentType'
  | 'workplace'
  | 'location'
  | 'skills'
  | 'hiresFrom'
  | 'hours'
  | 'salary'
  | 'questions'
  | 'furtherFile'
  | 'futureRoles'
  | 'closesOn'
  | 'timeZone'
  | 'replyWithinDays'
  | 'applyUrl'
  | 'isUnlisted'
>;

/** What a new post for general applications starts with. */
export const GENERAL_VALUES: Partial<JobValues> = {
  title: 'General application',
  description:
    '<p>None of our open jobs fits you? Tell us what you do well, and what you would like to work on.</p>',
  workplace: '',
  employmentType: '',
  places: 'not-stated',
  asksForConsent: true,
};

export function hasOptions({ kind }: Pick<Question, 'kind'>): boolean {
  return kind === 'one-of' || kind === 'many-of';
}

export function valuesOf(job: Job | null, ownZone: string): JobValues {
  const { hiresFrom = null, hours, salary, furtherFile, futureRoles } = job ?? {};
  return {
    title: job?.title ?? '',
    description: job?.description ?? '',
    department: job?.department ?? '',
    employmentType: job ? (job.employmentType ?? '') : 'full-time',
    workplace: job ? (job.workplace ?? '') : 'remote',
    location: job?.location ?? '',
    skills: job?.skills ?? [],
    places: Array.isArray(hiresFrom) ? 'countries' : (hiresFrom ?? 'not-stated'),
    countries: Array.isArray(hiresFrom) ? hiresFrom : [],
    hasHours: Boolean(hours),
    hoursZone: hours?.timeZone ?? ownZone,
    start: hours?.start ?? '09:00',
    end: hours?.end ?? '17:00',
    minOverlap: String(hours?.minOverlap ?? 4),
    ...payValuesOf(salary),
    questions: (job?.questions ?? []).map((question) => ({
      ...question,
      options: question.options?.join('\n') ?? '',
    })),
    asksForFile: Boolean(furtherFile),
    fileLabel: furtherFile?.label ?? '',
    isFileRequired: furtherFile?.required ?? false,
    asksForConsent: Boolean(futureRoles),
    consentMonths: String(futureRoles?.months ?? 12),
    consentWording: futureRoles?.wording ?? '',
    closesOn: job?.closesOn ?? '',
    // A closing day without a zone is in UTC, whoever edits the job.
    timeZone: job?.timeZone ?? (job?.closesOn ? 'UTC' : ownZone),
    replyWithinDays: String(job ? (job.replyWithinDays ?? '') : DEFAULT_REPLY_WITHIN_DAYS),
    applyUrl: job?.applyUrl ?? '',
    isUnlisted: job?.isUnlisted ?? false,
  };
}

export function contentOf(values: JobValues): JobContent {
  const { places, start, end } = values;
  return {
    title: values.title,
    description: values.description,
    department: values.department.trim() || null,
    employmentType: values.employmentType || null,
    workplace: values.workplace || null,
    location: values.location.trim() || null,
    skills: values.skills,
    hiresFrom: places === 'countries' ? values.countries : places === 'anywhere' ? places : null,
    hours: values.hasHours
      ? { timeZone: values.hoursZone, start, end, minOverlap: numberIn(values.minOverlap) ?? 0 }
      : null,
    salary: salaryIn(values),
    questions: values.questions.map(({ options, ...question }) => ({
      ...question,
      options: hasOptions(question) ? options.split('\n').filter((option) => option.trim()) : undefined,
    })),
    furtherFile: values.asksForFile ? { label: values.fileLabel, required: values.isFileRequired } : null,
    futureRoles: values.asksForConsent
      ? { months: numberIn(values.consentMonths) ?? NaN, wording: values.consentWording.trim() || null }
      : null,
    closesOn: values.closesOn || null,
    timeZone: values.timeZone,
    replyWithinDays: numberIn(values.replyWithinDays),
    applyUrl: values.applyUrl.trim() || null,
    isUnlisted: values.isUnlisted,
  };
}

/** What the server would not notice, or could not word as well. */
export function problemsIn(content: JobContent, savedClosingDay: string | null): FieldErrors {
  const problems: FieldErrors = {};
  if (!content.title.trim()) problems.title = 'Give the job a title.';
  if (!content.description) problems.description = 'Describe the job.';
  if (Array.isArray(content.hiresFrom) && content.hiresFrom.length === 0)
    problems.hiresFrom = 'Choose at least one country.';
  Object.assign(problems, problemsInPay(content.salary));
  if (Number.isNaN(content.hours?.minOverlap)) problems['hours.minOverlap'] = 'Write a number such as 4.';
  if (Number.isNaN(content.replyWithinDays)) problems.replyWithinDays = 'Write a number such as 14.';
  if (Number.isNaN(content.futureRoles?.months))
    problems['futureRoles.months'] = 'Write a number such as 12.';
  const { closesOn, timeZone } = content;
  if (closesOn && closesOn !== savedClosingDay && closesOn < dayIn(Date.now(), timeZone ?? 'UTC'))
    problems.closesOn = 'This day has passed.';
  return problems;
}
