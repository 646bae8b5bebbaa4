import ical, {
  ICalAttendeeStatus,
  ICalCalendarMethod,
  type ICalEventData,
  ICalEventStatus,
} from 'ical-generator';
import { personPath } from '../../../core/domain/paths.js';
import type { Context } from '../../context.js';
import type { Letter } from '../../platform/mail/letter.js';
import { mailDomainOf, senderAddress } from '../../platform/mail/sender.js';
import type { InterviewRow } from './tables.js';
import type { ListedInterview } from './views.js';

const PRODUCT = { company: 'Farhire', product: 'Interviews' };

export interface EventWords {
  summary: string;
  /** The page that the reader opens for more. */
  url?: string;
}

/** A parameter can hold no quote or line break, and has no way to escape one. */
function parameter(text: string): string {
  return text.replace(/["\\;:,\p{Cc}]/gu, ' ').trim();
}

/** Times are in UTC, which every calendar shows in its owner's zone. */
function eventOf(interview: InterviewRow, { summary, url }: EventWords): ICalEventData {
  return {
    id: `${interview.id}@farhire`,
    sequence: interview.sequence,
    stamp: new Date(interview.updatedAt),
    start: new Date(interview.startsAt ?? 0),
    end: new Date(interview.endsAt ?? 0),
    status: interview.status === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary,
    location: interview.link,
    description: [interview.link, url].filter(Boolean).join('\n\n') || null,
  };
}

/** It names its reader as the only attendee, so that no interviewer learns the candidate's address, nor the reverse. */
export function invitationOf(
  context: Context,
  interview: InterviewRow,
  words: EventWords,
  organizer: string,
  to: string,
): Letter['calendar'] {
  const method = interview.status === 'cancelled' ? 'CANCEL' : 'REQUEST';
  const calendar = ical({ prodId: PRODUCT, method: ICalCalendarMethod[method] });
  calendar.createEvent({
    ...eventOf(interview, words),
    organizer: {
      name: parameter(organizer) || 'Farhire',
      email: senderAddress(context.config, mailDomainOf(context.publicUrl)),
    },
    attendees: [{ email: to, rsvp: false, status: ICalAttendeeStatus.ACCEPTED }],
  });
  return { method, content: calendar.toString() };
}

export function memberEventWords(
  context: Context,
  { applicationId, title, candidateName, jobTitle }: ListedInterview,
): EventWords {
  return {
    summary: `${title ?? 'Interview'}: ${candidateName}, ${jobTitle}`,
    url: context.publicUrl + personPath(applicationId),
  };
}

export function feedOf(context: Context, interviews: ListedInterview[]): string {
  const events = interviews.map((interview) => eventOf(interview, memberEventWords(context, interview)));
  return ical({ prodId: PRODUCT, name: 'Interviews', ttl: 3600, events }).toString();
}
