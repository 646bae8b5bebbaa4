import { randomUUID } from 'node:crypto';
import type { JobFields, Question } from '../../../core/contract/schemas/job-fields.js';
import { endOfDay } from '../../../core/domain/calendar.js';
import { distinctSkills } from '../../../core/domain/text.js';
import { toJson } from '../../platform/database/json-column.js';
import { cleanRichText } from './rich-text.js';
import type { JobRow } from './tables.js';

type FormField = 'furtherFile' | 'futureRoles' | 'isUnlisted';

export type JobColumns = Pick<JobRow, Exclude<keyof JobFields, FormField> | 'closesAt'>;

const LAST_INSTANT = Date.parse('9999-12-31T23:59:59.999Z');

function withIds(questions: NonNullable<JobFields['questions']>): Question[] {
  return questions.map(({ id = randomUUID(), options, ...rest }) => ({
    id,
    ...rest,
    ...(rest.kind.endsWith('-of') && { options }),
  }));
}

/** Instants are compared as text, which holds only while the year has four digits. */
function closingInstant(closesOn: string, timeZone: string): string {
  return new Date(Math.min(endOfDay(closesOn, timeZone).getTime(), LAST_INSTANT)).toISOString();
}

/** How a job's fields are stored. Whoever writes a job goes through here, so its description is always clean. */
export function columnsOf(fields: JobFields): JobColumns {
  const { closesOn = null, timeZone = null } = fields;
  return {
    title: fields.title,
    description: cleanRichText(fields.description),
    department: fields.department || null,
    employmentType: fields.employmentType ?? null,
    workplace: fields.workplace ?? null,
    location: fields.location || null,
    hiresFrom: toJson(
      Array.isArray(fields.hiresFrom) ? [...new Set(fields.hiresFrom)] : (fields.hiresFrom ?? null),
    ),
    hours: toJson(fields.hours ?? null),
    salary: toJson(fields.salary ?? null),
    skills: toJson(distinctSkills(fields.skills ?? [])),
    questions: toJson(withIds(fields.questions ?? [])),
    closesOn,
    timeZone,
    closesAt: closesOn && closingInstant(closesOn, timeZone ?? 'UTC'),
    replyWithinDays: fields.replyWithinDays ?? null,
    applyUrl: fields.applyUrl ?? null,
  };
}

/** What only the company chooses. No import sets or clears it. */
export function formColumnsOf({ furtherFile, futureRoles, isUnlisted }: JobFields): Pick<JobRow, FormField> {
  return {
    isUnlisted: isUnlisted ? 1 : 0,
    furtherFile: toJson(furtherFile ?? null),
    futureRoles: toJson(futureRoles ? { ...futureRoles, wording: futureRoles.wording || null } : null),
  };
}
