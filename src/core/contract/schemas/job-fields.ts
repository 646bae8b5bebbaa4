import { z } from 'zod';
import {
  MAX_CONSENT_LENGTH,
  MAX_CONSENT_MONTHS,
  MAX_DEPARTMENT_LENGTH,
  MAX_DESCRIPTION_LENGTH,
  MAX_TITLE_LENGTH,
} from '../limits.js';
import { EMPLOYMENT_TYPES, QUESTION_KINDS, SALARY_PERIODS, WORKPLACES } from '../vocabulary.js';
import { clockTime, country, day, line, lineOrEmpty, pay, skills, text, timeZone, webUrl } from './common.js';

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

const amount = pay.nullable().default(null);

export const currency = z
  .string()
  .toUpperCase()
  .refine((code) => CURRENCIES.has(code), 'Use a three-letter currency code, such as USD.');

export const salary = z
  .object({ min: amount, max: amount, currency, period: z.enum(SALARY_PERIODS) })
  .refine(({ min, max }) => min !== null || max !== null, {
    path: ['min'],
    error: 'Give a minimum, a maximum or both.',
  })
  .refine(({ min, max }) => min === null || max === null || min <= max, {
    path: ['min'],
    error: 'The minimum is above the maximum.',
  });

export const hours = z.object({
  timeZone,
  start: clockTime,
  end: clockTime,
  minOverlap: z.number().min(0, 'The overlap cannot be negative.').max(24, 'A day has 24 hours.').default(0),
});

export const hiresFrom = z.union(
  [z.literal('anywhere'), z.array(country).min(1, 'Choose at least one country.').max(300)],
  'Use "anywhere" or a list of two-letter country codes.',
);

const questionId = z.string().regex(/^[A-Za-z0-9][\w-]{0,63}$/, 'Use letters, digits, - and _ in an id.');

export const question = z.object({
  id: questionId,
  kind: z.enum(QUESTION_KINDS),
  label: line(500),
  required: z.boolean().default(false),
  options: z.array(line(200)).max(50).optional(),
  /** Interviewers see neither the question nor its answers. */
  isPrivate: z.boolean().optional(),
});

const newQuestion = question
  .extend({ id: questionId.optional() })
  .refine(({ kind, options = [] }) => !kind.endsWith('-of') || options.length > 0, {
    path: ['options'],
    error: 'Add the options to choose from.',
  })
  .refine(({ options = [] }) => new Set(options).size === options.length, {
    path: ['options'],
    error: 'Two options are the same.',
  });

const questions = z
  .array(newQuestion)
  .max(30, 'Ask at most 30 questions.')
  .refine((list) => {
    const ids = list.flatMap(({ id }) => id ?? []);
    return new Set(ids).size === ids.length;
  }, 'Two questions have the same id.');

/** It is no kind of question, because programs that switch on those kinds know only five. */
export const furtherFile = z.object({ label: line(200), required: z.boolean().default(false) });

const monthsRule = `Keep applications for 1 to ${MAX_CONSENT_MONTHS} months.`;

export const futureRoles = z.object({
  months: z.number().int(monthsRule).min(1, monthsRule).max(MAX_CONSENT_MONTHS, monthsRule),
  /** The company's own first sentence, in place of the default one. */
  wording: lineOrEmpty(MAX_CONSENT_LENGTH).nullable().default(null),
});

const replyRule = 'Promise a reply within 1 to 90 days.';

/** A job as it is sent. Null stands for "not stated", so a job that was read can be sent back. */
export const jobFields = z.object({
  title: line(MAX_TITLE_LENGTH),
  description: text(MAX_DESCRIPTION_LENGTH),
  department: lineOrEmpty(MAX_DEPARTMENT_LENGTH).nullish(),
  employmentType: z.enum(EMPLOYMENT_TYPES).nullish(),
  workplace: z.enum(WORKPLACES).nullish(),
  location: lineOrEmpty(500).nullish(),
  hiresFrom: hiresFrom.nullish(),
  hours: hours.nullish(),
  salary: salary.nullish(),
  skills: skills.nullish(),
  questions: questions.nullish(),
  /** Asks for a document beside the résumé. */
  furtherFile: furtherFile.nullish(),
  /** Asks for consent to keep the application for future roles. */
  futureRoles: futureRoles.nullish(),
  /** It is open by its link only: no search, board, feed or sitemap lists it. */
  isUnlisted: z.boolean().optional(),
  closesOn: day.nullish(),
  timeZone: timeZone.nullish(),
  replyWithinDays: z.number().int(replyRule).min(1, replyRule).max(90, replyRule).nullish(),
  applyUrl: webUrl.nullish(),
});

export type JobFields = z.output<typeof jobFields>;
export type Salary = z.output<typeof salary>;
export type Hours = z.output<typeof hours>;
export type HiresFrom = z.output<typeof hiresFrom>;
export type FurtherFile = z.output<typeof furtherFile>;
export type FutureRoles = z.output<typeof futureRoles>;
export type Question = z.output<typeof question>;
