import type { ActivityKind, AddedAs } from '../../../core/contract/hiring-vocabulary.js';
import type { Answers, Applicant, Application, Utm } from '../../../core/contract/schemas/applications.js';
import type { Question } from '../../../core/contract/schemas/job-fields.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import type { Json } from '../../platform/database/json-column.js';

export interface ApplicationTables {
  applications: {
    id: string;
    jobId: string;
    companyId: string;
    userId: string;
    siteId: string | null;
    /** 1 where the company may also read the profile; 0 where a site had no consent, or has lost it. */
    sharesProfile: number;
    clientId: string | null;
    status: ApplicationStatus;
    /** The status that the seeker knows of. It follows `status` after the time to undo. */
    toldStatus: ApplicationStatus;
    /** One of the job's stages, while the status is `shortlisted`. */
    stageId: string | null;
    toldStageId: string | null;
    /** When they came to where they stand. Null until the first move. */
    movedAt: string | null;
    /** Until then something is under way, such as a stage or an interview, and no closing notice goes out. */
    activeUntil: string | null;
    rejectionReason: string | null;
    /** Set for someone who was added. It then takes the place of the site and the campaign as their source. */
    source: string | null;
    addedAs: AddedAs | null;
    addedById: string | null;
    /** 0 for someone who was added and has not applied since. They are owed no first answer. */
    isSent: number;
    /** 0 for someone who was added, and has neither applied nor been written to. */
    isAware: number;
    firstName: string;
    lastName: string;
    email: string;
    phone: string | null;
    country: string | null;
    timeZone: string | null;
    workingHours: Json<Applicant['workingHours']>;
    utmSource: string | null;
    /** The `utm_` values but for the source. */
    utm: Json<Utm>;
    /** The language of the form, and so of every mail to the applicant. */
    language: LanguageCode;
    resumeFileId: string | null;
    furtherFileId: string | null;
    furtherFileLabel: string | null;
    /** What the person agreed to, at `createdAt`, to be kept for future roles. */
    consentWording: string | null;
    /** Null in rows of earlier releases, whose consent came with the application. */
    consentGivenAt: string | null;
    consentEndsAt: string | null;
    consentWithdrawnAt: string | null;
    replyBy: string;
    /** 0 where the job named no reply time. `replyBy` then only times the company's reminder. */
    isReplyPromised: 0 | 1;
    /** The first instant after `replyBy` in the job's time zone. */
    dueAt: string;
    /** When the company is reminded; null once that time has come. */
    remindAt: string | null;
    /** When the company's notice goes out in a digest; null once it has been mailed. */
    digestAt: string | null;
    /** When the seeker first heard of a decision. */
    answeredAt: string | null;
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
    /** Shared by the moves that were made together, and are undone together. */
    decisionId: string | null;
    message: string | null;
    /** 1 where the message was given with this move, and is not the template filled in by default. */
    hasOwnMessage: number;
    stageId: string | null;
    stageName: string | null;
    /** 1 where the mover chose not to tell. */
    isSilent: number;
  };
  /** What happened beside the moves. Only the company sees it. */
  applicationActivities: {
    id: string;
    applicationId: string;
    kind: ActivityKind;
    actorId: string | null;
    createdAt: string;
    detail: string | null;
  };
  /** A stay in a stage, with that stage's promise. An undo deletes it. */
  stageVisits: {
    applicationId: string;
    /** The event that began it. */
    seq: number;
    stageId: string;
    stageName: string;
    enteredAt: string;
    leftAt: string | null;
    leftSeq: number | null;
    /** 1 once the candidate knows of it. Its promise then stands until they hear more, wherever they are moved. */
    isTold: number;
    /** These three are null where the stage promises nothing. */
    replyBy: string | null;
    dueAt: string | null;
    remindAt: string | null;
    answeredAt: string | null;
  };
  applicationNotes: {
    id: string;
    applicationId: string;
    authorId: string | null;
    createdAt: string;
    text: string;
    /** Set for the few minutes in which a deleted note can be restored. */
    deletedAt: string | null;
    mentions: Json<string[]>;
  };
  applicationRatings: { applicationId: string; authorId: string | null; stars: number };
  /** The text is null until the file has been read. */
  resumeTexts: { fileId: string; text: string | null; searchKey: string | null };
  messageTemplates: { companyId: string; status: ApplicationStatus; text: string };
}

export type ApplicationRow = ApplicationTables['applications'];
export type EventRow = ApplicationTables['applicationEvents'];
