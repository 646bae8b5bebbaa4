import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from '../limits.js';
import {
  MAIL_TOPICS,
  MAX_ENTRIES,
  MAX_HEADLINE_LENGTH,
  MAX_PROJECT_IMAGES,
  MAX_STORY_LENGTH,
} from '../profile-vocabulary.js';
import { VISIBILITIES } from '../vocabulary.js';
import { clockTime, country, day, id, line, skills, text, timeZone, webUrl } from './common.js';
import { salary } from './job-fields.js';

/** Null stands for "not stated", and a form's empty field means the same. */
export function clearable<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema> | null, z.input<Schema> | null> {
  const blankAsNull = (value: z.input<Schema> | null): unknown =>
    typeof value === 'string' && value.trim() === '' ? null : value;
  return z.preprocess(blankAsNull, schema.nullable());
}

/** People write "example.com/me" for a link. */
export const typedUrl = z
  .string()
  .trim()
  .overwrite((value) => (/^[\w-]+\.[\w.-]+(\/|$)/.test(value) ? `https://${value}` : value))
  .pipe(webUrl);

function entries<Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> {
  return z.array(entry).max(MAX_ENTRIES, `List at most ${MAX_ENTRIES}.`);
}

/** People rarely know the day on which a job began, so the day and the month may be left out. */
const looseDate = z
  .string()
  .trim()
  .refine(
    (value) => /^\d{4}(-\d\d){0,2}$/.test(value) && day.safeParse(`${value}-01-01`.slice(0, 10)).success,
    'Write a year, or a year and month such as 2024-03.',
  );

const dates = { startDate: clearable(looseDate).default(null), endDate: clearable(looseDate).default(null) };
const story = clearable(text(MAX_STORY_LENGTH));
const label = clearable(line(MAX_TITLE_LENGTH)).default(null);

export const ENDS_BEFORE_START = 'The end is before the start.';

export function isInOrder({
  startDate,
  endDate,
}: {
  startDate: string | null;
  endDate: string | null;
}): boolean {
  return !startDate || !endDate || startDate.slice(0, endDate.length) <= endDate;
}

const inOrder = { path: ['endDate'], error: ENDS_BEFORE_START };

/** With a start and no end, it is the current one. */
export const position = z
  .object({ title: line(MAX_TITLE_LENGTH), company: label, ...dates, description: story.default(null) })
  .refine(isInOrder, inOrder);

export const schooling = z
  .object({ school: line(MAX_TITLE_LENGTH), degree: label, field: label, ...dates })
  .refine(isInOrder, inOrder);

export const language = z.object({ name: line(MAX_NAME_LENGTH), level: label });
export const link = z.object({ label, url: typedUrl });
export const phone = text(40).regex(
  /^(?=(?:\D*\d){5})[\d\s+()./-]+(?:(?:x|ext\.?) ?\d+)?$/i,
  'Enter a phone number like +49 30 901820.',
);

/** An end before the start runs past midnight. */
export const workingHours = z
  .object({ start: clockTime, end: clockTime })
  .refine(({ start, end }) => start !== end, { path: ['end'], error: 'The end is the same as the start.' });

const weekRule = 'Give 1 to 80 hours a week.';

export const availability = z.object({
  hoursPerWeek: z.number().int(weekRule).min(1, weekRule).max(80, weekRule).nullable().default(null),
  from: clearable(day).default(null),
});

export const projectFields = z.object({
  title: line(MAX_TITLE_LENGTH),
  description: story.optional(),
  link: clearable(typedUrl).optional(),
  startDate: clearable(looseDate).optional(),
  endDate: clearable(looseDate).optional(),
  imageFileIds: z.array(id).max(MAX_PROJECT_IMAGES, `Add at most ${MAX_PROJECT_IMAGES} images.`).optional(),
});

/** What a résumé can tell about a person. */
export const resumeFields = z
  .object({
    firstName: line(MAX_NAME_LENGTH),
    lastName: clearable(line(MAX_NAME_LENGTH)).transform((name) => name ?? ''),
    phone: clearable(phone),
    headline: clearable(line(MAX_HEADLINE_LENGTH)),
    summary: story,
    country: clearable(country),
    skills,
    work: entries(position),
    education: entries(schooling),
    languages: entries(language),
    links: entries(link),
  })
  .partial();

/** A profile as it is sent: a field left out stays as it is, and null clears it. */
export const profileFields = resumeFields.extend(
  z
    .object({
      timeZone: clearable(timeZone),
      workingHours,
      /** A contractor's rate. */
      expectedPay: salary.nullable(),
      availability: availability.nullable(),
      prefersContract: z.boolean(),
      photoFileId: id.nullable(),
      resumeFileId: id.nullable(),
      visibility: z.enum(VISIBILITIES),
      /** Names, so that a company can be named before it has joined. */
      hiddenFrom: z.array(line(MAX_NAME_LENGTH)).max(100, 'Name at most 100 companies.'),
      mailPreferences: z.partialRecord(z.enum(MAIL_TOPICS), z.boolean()),
      /** Added to the projects that are there. */
      newProjects: entries(projectFields),
    })
    .partial().shape,
);

export type Position = z.output<typeof position>;
export type Schooling = z.output<typeof schooling>;
export type Language = z.output<typeof language>;
export type Link = z.output<typeof link>;
export type WorkingHours = z.output<typeof workingHours>;
export type Availability = z.output<typeof availability>;
export type ProjectFields = z.output<typeof projectFields>;
export type ProfileFields = z.output<typeof profileFields>;
