import { addDays, DAY_MS, dayIn, endOfDay } from '../../../../core/domain/calendar.js';
import type { Context } from '../../../context.js';

const REMINDER_LEAD_DAYS = 3;

/** The times of a promise to answer within so many days from now. */
export function deadlinesIn(
  context: Context,
  days: number,
  jobZone: string | null,
): { replyBy: string; dueAt: string; remindAt: string } {
  const timeZone = jobZone ?? 'UTC';
  const replyBy = addDays(dayIn(context.now(), timeZone), days);
  const dueAt = endOfDay(replyBy, timeZone);
  const remindAt = new Date(dueAt.getTime() - Math.min(REMINDER_LEAD_DAYS, Math.ceil(days / 2)) * DAY_MS);
  return { replyBy, dueAt: dueAt.toISOString(), remindAt: remindAt.toISOString() };
}
