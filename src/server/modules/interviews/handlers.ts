import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import type { Interview, interviewCalls } from '../../../core/contract/schemas/interviews.js';
import { type Context, timestamp } from '../../context.js';
import type { Handlers } from '../../http/handler.js';
import { only } from '../applications/index.js';
import { slotsOf } from './availability.js';
import { askForInterview, bookInterview } from './booking.js';
import { freshenCalendars, linkCalendar, readCalendarSettings, renewFeed } from './calendars.js';
import { cancelInterview } from './cancelling.js';
import { assertChangeable, readOwnMeeting } from './meetings.js';
import type { InterviewRow } from './tables.js';
import { bookedInterviewsOf, interviewViews } from './views.js';

async function replyWith(context: Context, row: InterviewRow): Promise<{ interview: Interview }> {
  return { interview: only(await interviewViews(context, [row])) };
}

export const interviewHandlers: Handlers<keyof typeof interviewCalls> = {
  createInterview: async ({ context, input, caller }) =>
    replyWith(context, await askForInterview(context, caller, input)),
  bookInterview: async ({ context, input, caller }) =>
    replyWith(context, await bookInterview(context, caller, input)),
  cancelInterview: async ({ context, input, caller }) =>
    replyWith(context, await cancelInterview(context, caller, input)),

  async listSlots({ context, input, caller }) {
    const meeting = await readOwnMeeting(context, caller, input.id);
    assertChangeable(context, meeting);
    await freshenCalendars(
      context,
      meeting.interviewers.map(({ id }) => id),
    );
    const { starts, isOutsideHours } = await slotsOf(context, meeting, caller, input.timeZone);
    return { slots: starts.map((start) => new Date(start).toISOString()), isOutsideHours };
  },

  async listOwnInterviews({ context, caller }) {
    const rows = await bookedInterviewsOf(context, caller, timestamp(context), MAX_PAGE_SIZE);
    const views = await interviewViews(context, rows);
    return {
      interviews: views.map((view, index) => ({
        ...view,
        candidateName: rows[index]?.candidateName ?? '',
        jobTitle: rows[index]?.jobTitle ?? '',
      })),
    };
  },

  getCalendar: ({ context, caller }) => readCalendarSettings(context, caller),

  async linkCalendar({ context, input, caller }) {
    await linkCalendar(context, caller.userId, input.url);
    return readCalendarSettings(context, caller);
  },

  async renewCalendarFeed({ context, caller }) {
    await renewFeed(context, caller.userId);
    return readCalendarSettings(context, caller);
  },
};
