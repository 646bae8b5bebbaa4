import { z } from 'zod';
import { INTERVIEW_STATUSES, MAX_INTERVIEWERS } from '../hiring-vocabulary.js';
import { MAX_MESSAGE_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { byId, count, id, instant, nothing, text, timeZone, webUrl } from './common.js';

const sentInstant = z.iso
  .datetime({ offset: true, error: 'Write the time as in 2027-03-01T14:00:00Z.' })
  .transform((value) => new Date(value).toISOString());

export const interview = z.object({
  id,
  applicationId: id,
  /** The name of the stage that it belongs to, if any. */
  title: z.string().nullable(),
  minutes: count,
  link: z.string().nullable(),
  status: z.enum(INTERVIEW_STATUSES),
  startsAt: instant.nullable(),
  endsAt: instant.nullable(),
  /** The candidate's. */
  timeZone: z.string().nullable(),
  interviewers: z.array(z.object({ id, name: z.string(), timeZone: z.string() })),
});

const ownInterview = interview.extend({ candidateName: z.string(), jobTitle: z.string() });

const calendar = z.object({
  /** The address of the member's own feed of interviews. Whoever has it can read them. */
  feedUrl: z.string(),
  /** The calendar whose busy times are kept free. Its address is never shown again. */
  linked: z
    .object({ host: z.string(), readAt: instant.nullable(), problem: z.string().nullable() })
    .nullable(),
});

export type Interview = z.output<typeof interview>;
export type OwnInterview = z.output<typeof ownInterview>;
export type CalendarSettings = z.output<typeof calendar>;

const oneInterview = z.object({ interview });
const minutesRule = 'An interview lasts from 5 to 480 minutes.';

export const interviewCalls = {
  createInterview: {
    summary: 'Ask an applicant for an interview. They pick a slot, unless `startsAt` sets the time.',
    input: z.object({
      applicationId: id,
      interviewerIds: z
        .array(id)
        .min(1, 'Choose at least one interviewer.')
        .max(MAX_INTERVIEWERS, `Choose at most ${MAX_INTERVIEWERS} interviewers.`),
      minutes: z.number().int(minutesRule).min(5, minutesRule).max(480, minutesRule),
      link: webUrl.nullish(),
      startsAt: sentInstant.nullish(),
      /** It goes into the mail to the candidate. */
      message: text(MAX_MESSAGE_LENGTH).nullish(),
    }),
    reply: oneInterview,
  },
  listOwnInterviews: {
    summary: "List the caller's coming interviews, the next first",
    input: nothing,
    reply: z.object({ interviews: z.array(ownInterview) }),
  },
  listSlots: {
    summary: 'List the instants at which an interview can start, earliest first',
    input: byId.extend({
      /** Where the candidate is now. By default, where they were when they applied. */
      timeZone: timeZone.optional(),
    }),
    reply: z.object({
      slots: z.array(instant),
      /** True where no working hours are shared, so that these are only the nearest times. */
      isOutsideHours: z.boolean(),
    }),
  },
  bookInterview: {
    summary:
      'Book or move an interview. A candidate picks one of its slots, and a manager any free time. A taken one is a 409.',
    input: byId.extend({ startsAt: sentInstant, timeZone: timeZone.optional() }),
    reply: oneInterview,
  },
  cancelInterview: {
    summary: 'Cancel an interview, as its candidate or a manager',
    input: byId.extend({ reason: text(1000).nullish() }),
    reply: oneInterview,
  },
  getCalendar: { summary: "Read the caller's calendar settings", input: nothing, reply: calendar },
  linkCalendar: {
    summary: "Give the ICS address of one's own calendar, which is read at once. Null removes it.",
    input: z.object({
      url: text(2000)
        .overwrite((value) => value.replace(/^webcal:/i, 'https:'))
        .pipe(webUrl)
        .nullable(),
    }),
    reply: calendar,
  },
  renewCalendarFeed: {
    summary: "Give one's feed of interviews a new address. The old one stops working.",
    input: nothing,
    reply: calendar,
  },
} satisfies Record<string, CallSchemas>;
