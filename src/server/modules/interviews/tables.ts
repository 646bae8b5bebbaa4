import type { Generated } from 'kysely';
import type { InterviewStatus } from '../../../core/contract/hiring-vocabulary.js';
import type { Period } from '../../../core/domain/slots.js';
import type { Json } from '../../platform/database/json-column.js';

export interface InterviewTables {
  interviews: {
    id: string;
    applicationId: string;
    organizerId: string | null;
    title: string | null;
    minutes: number;
    link: string | null;
    status: InterviewStatus;
    startsAt: string | null;
    endsAt: string | null;
    /** The candidate's, as they last gave it. */
    timeZone: string | null;
    /** iCalendar's SEQUENCE: 0 at the first booking, and one more at each change. It is -1 before. */
    sequence: number;
    createdAt: string;
    updatedAt: string;
  };
  interviewers: { interviewId: string; userId: string };
  calendars: {
    userId: string;
    /** It is signed into the feed's address. */
    feedVersion: Generated<number>;
    /** A secret: it is in no reply, mail, export or log. */
    url: string | null;
    /** As last read. It stays while the calendar can't be read. */
    busy: Generated<Json<Period[]>>;
    triedAt: string | null;
    readAt: string | null;
    problem: string | null;
  };
}

export type InterviewRow = InterviewTables['interviews'];
