import type { Answers, Application } from '../../../core/contract/schemas/applications.js';
import type { Question } from '../../../core/contract/schemas/job-fields.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { Json } from '../../platform/database/json-column.js';

export interface ApplicationTables {
  applications: {
    id: string;
    jobId: string;
    companyId: string;
    userId: string;
    siteId: string | null;
    clientId: string | null;
    status: ApplicationStatus;
    /** The status that the seeker knows of. It follows `status` after the time to undo. */
    toldStatus: ApplicationStatus;
    firstName: string;
    lastName: string;
    email: string;
    phone: string | null;
    resumeFileId: string | null;
    replyBy: string;
    createdAt: string;
    withdrawnAt: string | null;
    closedAt: string | null;
    questions: Json<Question[]>;
    answers: Json<Answers>;
    coverLetter: string | null;
  };
  applicationEvents: {
    applicationId: string;
    seq: number;
    event: Application['history'][number]['event'];
    actorId: string | null;
    createdAt: string;
    /** Null while the seeker hasn't been told, and for good where the move was undone. */
    toldAt: string | null;
  };
}

export type ApplicationRow = ApplicationTables['applications'];
export type EventRow = ApplicationTables['applicationEvents'];
