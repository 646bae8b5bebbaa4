import { z } from 'zod';
import { APPLICANT_ORDERS, isApplicantFilter } from '../../domain/applicant-filters.js';
import { MAX_DECISION_SIZE } from '../../domain/decisions.js';
import { ADDED_AS, MAX_REJECTION_REASON_LENGTH, MAX_TEAM_SIZE } from '../hiring-vocabulary.js';
import {
  MAX_CONSENT_LENGTH,
  MAX_MESSAGE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PAGE_SIZE,
  MAX_QUERY_LENGTH,
} from '../limits.js';
import type { CallSchemas } from '../route.js';
import { APPLICATION_STATUSES } from '../vocabulary.js';
import {
  byId,
  country,
  day,
  id,
  instant,
  languageTag,
  line,
  lineOrEmpty,
  nothing,
  page,
  paging,
  text,
  timeZone,
} from './common.js';
import { file } from './files.js';
import { question } from './job-fields.js';
import { tracker } from './tracker.js';

const status = z.enum(APPLICATION_STATUSES);

const answer = z.union(
  [text(MAX_MESSAGE_LENGTH), z.boolean(), z.array(text(200)).max(50), z.null()],
  'Answer with text, true or false, or a list of options.',
);

const answers = z.record(text(64), answer);

const MAX_UTM_VALUES = 20;
const MAX_UTM_LENGTH = 500;

// A long campaign name must not cost anyone their application.
const utmValue = lineOrEmpty(2000).overwrite((value) => [...value].slice(0, 100).join(''));

/** The `utm_` values of an address, by their names without that prefix. */
const utm = z.record(z.string(), z.string());

/** Leaves out what cannot be kept, and refuses nothing that a link could hold. */
function keptUtm(given: string | Utm): Utm {
  const pairs =
    typeof given === 'string'
      ? [...new URLSearchParams(given)].filter(([name]) => name.startsWith('utm_'))
      : Object.entries(given);
  const kept = pairs.flatMap(([sentName, sentValue]) => {
    const name = sentName.toLowerCase().replace(/^utm_/, '');
    const value = lineOrEmpty(2000).safeParse([...sentValue].slice(0, MAX_UTM_LENGTH).join('')).data;
    return value && /^[a-z\d][\w-]{0,39}$/.test(name) ? [[name, value] as const] : [];
  });
  return Object.fromEntries(kept.slice(0, MAX_UTM_VALUES));
}

const sentUtm = z.union([utm, z.string()], 'Send an object of texts, or a query string.').transform(keptUtm);

export const statusCounts = z.record(status, z.number().int());

const step = z.object({
  event: z.enum(['applied', ...APPLICATION_STATUSES, 'withdrawn', 'closed']),
  at: instant,
  /** What the company wrote to the applicant with its decision. */
  message: z.string().optional(),
  /** The name of the stage that a shortlisting led to. A site session is not told. */
  stage: z.string().optional(),
});

/** Null where the account has since been deleted. */
export const colleague = z.object({ id, name: z.string() }).nullable();

const submitted = z.object({
  id,
  jobId: id,
  userId: id,
  status,
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  coverLetter: z.string().nullable(),
  /** As they were when the application was sent. */
  questions: z.array(question),
  answers,
  resume: file.nullable(),
  /** The label is as it was when the application was sent. */
  furtherFile: file.extend({ label: z.string() }).nullable(),
  /** The consent to be kept for future roles; null where none was given. */
  futureRoles: z
    .object({ wording: z.string(), givenAt: instant, endsAt: instant, withdrawnAt: instant.nullable() })
    .nullable(),
  utm,
  replyBy: day,
  /** False where the job named no reply time. `replyBy` is then a default, which the applicant is not shown. */
  isReplyPromised: z.boolean(),
  /** False where the company added the person, and they have not applied themselves since. */
  isSent: z.boolean(),
  history: z.array(step),
  createdAt: instant,
  withdrawnAt: instant.nullable(),
  closedAt: instant.nullable(),
});

/** The seeker's view. A decision shows here only once the time to undo it has passed. */
export const application = submitted.extend({
  job: z.object({ id, slug: z.string(), title: z.string(), companyId: id, companyName: z.string() }),
  /** Only in a list, where there are stages, an interview or an offer. A site gets it only for its own company's jobs. */
  tracker: tracker.optional(),
});

/** The hiring company's view. */
export const applicant = submitted.extend({
  site: z.object({ id, name: z.string() }).nullable(),
  /** False where a site sent only what was typed there. */
  sharesProfile: z.boolean(),
  utmSource: z.string().nullable(),
  /** Where and when they work, as it was when they applied. */
  country: z.string().nullable(),
  timeZone: z.string().nullable(),
  workingHours: z.object({ start: z.string(), end: z.string() }).nullable(),
  /** When the applicant first heard of a decision. */
  answeredAt: instant.nullable(),
  /** The status that the applicant knows of. It follows `status` after the time to undo. */
  toldStatus: status,
  /** Set only while the status is `shortlisted`. */
  stageId: id.nullable(),
  toldStageId: id.nullable(),
  /** Since when they have stood where they stand. */
  movedAt: instant,
  /** The earliest day that a stage has promised for an answer which is still owed. */
  stageReplyBy: day.nullable(),
  /** Only the company sees it. */
  rejectionReason: z.string().nullable(),
  /** Where they came from, as the company's figures count it. */
  source: z.string(),
  /** Null for someone who came by applying. */
  added: z.object({ as: z.enum(ADDED_AS), by: colleague }).nullable(),
  /** False for someone who was added and never written to. A decision reaches them only with a message of its own. */
  isAware: z.boolean(),
  /** Marks an interviewer's view, in which contact details, notes, ratings, history and private questions are empty. */
  isPartial: z.literal(true).optional(),
  history: z.array(
    step.extend({
      by: colleague,
      /** Only on a move. It is `unsent` where the move was undone or replaced in time, or was no news. */
      mail: z.enum(['sent', 'waiting', 'unsent']).optional(),
      /** Marks a move that an undo made, back to what stood before. */
      isUndo: z.literal(true).optional(),
    }),
  ),
  notes: z.array(
    z.object({
      id,
      by: colleague,
      text: z.string(),
      createdAt: instant,
      /** The colleagues who were told of it. */
      mentions: z.array(colleague.unwrap()),
    }),
  ),
  ratings: z.array(z.object({ by: colleague, stars: z.number().int() })),
  /** Only where it was asked for. Null without a résumé or until it has been read; empty where it holds no text. */
  resumeText: z.string().nullish(),
});

/** What a form needs to know about the caller's next application. */
const nextApplication = z.object({
  /** A stored résumé that may be attached. */
  resume: z.object({ id, name: z.string() }).nullable(),
  /** The jobs that turned the caller down, also where the application was then withdrawn. */
  rejectedJobIds: z.array(id),
});

const templates = z.object({ templates: z.partialRecord(status, z.string()) });

export type Utm = z.infer<typeof utm>;
export type Answers = z.infer<typeof answers>;
export type Application = z.infer<typeof application>;
export type NextApplication = z.infer<typeof nextApplication>;
export type Applicant = z.infer<typeof applicant>;

export type StatusCounts = z.infer<typeof statusCounts>;
export type MessageTemplates = z.infer<typeof templates>['templates'];

const MAX_FILTERS = 50;
const ofJob = z.object({ jobId: id, ...paging });
const applicants = z.object({
  applicants: z.array(applicant),
  counts: statusCounts,
  ...page,
});
export const moved = z.object({ application: applicant });
/** Left out, it is the company's template. `{firstName}`, `{job}` and `{company}` are filled in. */
export const decisionMessage = text(MAX_MESSAGE_LENGTH).optional();
export const rejectionReason = lineOrEmpty(MAX_REJECTION_REASON_LENGTH);
export const applicantIds = z
  .array(id)
  .min(1, 'Choose at least one applicant.')
  .max(MAX_DECISION_SIZE, `Decide on at most ${MAX_DECISION_SIZE} applicants at once.`);
const decision = z.object({
  id,
  /** How many it moved. */
  count: z.number().int(),
  /** How many of them will be written to. */
  mailCount: z.number().int(),
});
export const decided = z.object({ decision });

const undoableDecision = decision.extend({
  status,
  stageName: z.string().nullable(),
  secondsLeft: z.number(),
  applicants: z.array(z.object({ id, name: z.string(), statusBefore: status, stageIdBefore: id.nullable() })),
});

export type Decision = z.infer<typeof decision>;
export type UndoableDecision = z.infer<typeof undoableDecision>;

export const applicationCalls = {
  createApplication: {
    summary: 'Apply to a job. A repeat returns the same application.',
    input: z.object({
      jobId: id,
      firstName: line(MAX_NAME_LENGTH).optional(),
      lastName: lineOrEmpty(MAX_NAME_LENGTH).optional(),
      resumeFileId: id.nullish(),
      furtherFileId: id.nullish(),
      /** The wording that the person agreed to, which must be the job's. `true` stands for its English one. */
      futureRolesConsent: z
        .union([text(2 * MAX_CONSENT_LENGTH), z.boolean()], 'Send text, true or false.')
        .nullish(),
      phone: lineOrEmpty(40).nullish(),
      coverLetter: text(MAX_MESSAGE_LENGTH).nullish(),
      answers: answers.nullish(),
      country: country.nullish(),
      timeZone: timeZone.nullish(),
      utmSource: utmValue.nullish(),
      /** By name without the prefix, or as a query string. */
      utm: sentUtm.nullish(),
      language: languageTag,
      clientId: line(100).nullish(),
      /** An undecided application for this job. It is withdrawn only if this one is taken. */
      replaces: id.optional(),
    }),
    reply: z.object({
      application,
      /** Another `clientId` made the application, and nothing of this call was kept. */
      isRepeat: z.literal(true).optional(),
    }),
  },
  listApplications: {
    summary: "List the caller's applications; for a site session, those made through that site",
    input: z.object({ jobId: id.optional(), withNext: z.boolean().optional(), ...paging }),
    reply: z.object({ applications: z.array(application), next: nextApplication.optional(), ...page }),
  },
  withdrawApplication: { summary: 'Withdraw an application', input: byId, reply: z.object({ application }) },
  withdrawFutureRolesConsent: {
    summary: 'Withdraw the consent to be kept for future roles. The application stays.',
    input: byId,
    reply: z.object({ application }),
  },
  listApplicants: {
    summary: "List a job's applicants, all of them unless `status` picks a group",
    input: ofJob.extend({
      status: status.optional(),
      ids: z.array(id).min(1).max(MAX_PAGE_SIZE).optional(),
      withResumeText: z.boolean().optional(),
    }),
    reply: applicants.extend({
      /** Only where `ids` is given: those of them that have been withdrawn. */
      withdrawnIds: z.array(id).optional(),
    }),
  },
  findApplicants: {
    summary:
      "Search, filter and order a job's applicants. It lists their ids: all of them, or the `first` so many.",
    input: z.object({
      jobId: id,
      status: status.optional(),
      query: text(MAX_QUERY_LENGTH).optional(),
      /** `eligibility` takes a verdict, `rating` the least stars or `none`, and `answer.` with a question's id an answer. */
      filters: z
        .record(text(1000).refine(isApplicantFilter, 'There is no such filter.'), text(200))
        .refine((chosen) => Object.keys(chosen).length <= MAX_FILTERS, `Use at most ${MAX_FILTERS} filters.`)
        .optional(),
      sort: z.enum(APPLICANT_ORDERS).optional(),
      first: z.number().int().min(1).max(1_000_000).optional(),
    }),
    reply: z.object({
      ids: z.array(id),
      /** Of those who match, whatever `status` says. */
      counts: statusCounts,
      /** Of all the job's applicants. */
      undecidedCount: z.number().int(),
      /** Each form of the questions that an applicant was asked. */
      questions: application.shape.questions,
    }),
  },
  listNewApplicants: { summary: "List a job's new applicants", input: ofJob, reply: applicants },
  listShortlistedApplicants: { summary: "List a job's shortlist", input: ofJob, reply: applicants },
  listRejectedApplicants: { summary: "List a job's rejected applicants", input: ofJob, reply: applicants },
  acceptApplicant: { summary: 'Accept an applicant', input: byId, reply: moved },
  rejectApplicant: { summary: 'Reject an applicant', input: byId, reply: moved },
  shortlistApplicant: { summary: 'Shortlist an applicant', input: byId, reply: moved },
  reopenApplicant: { summary: 'Move an applicant back to new', input: byId, reply: moved },
  decideApplicants: {
    summary:
      'Move several applicants at once, all or none, with a message. Withdrawn applications are skipped.',
    input: z.object({
      ids: applicantIds,
      status,
      message: decisionMessage,
      reason: rejectionReason.optional(),
    }),
    reply: decided,
  },
  answerAllApplicants: {
    summary:
      "Reject all of a job's undecided applicants, with a message. With `deactivate`, the job is deactivated in the same transaction.",
    input: z.object({
      jobId: id,
      message: decisionMessage,
      reason: rejectionReason.optional(),
      deactivate: z.boolean().optional(),
    }),
    reply: decided,
  },
  listUndoableDecisions: {
    summary: "List the caller's decisions that can still be undone, the latest last",
    input: nothing,
    reply: z.object({ decisions: z.array(undoableDecision) }),
  },
  undoDecision: {
    summary: 'Undo a decision, for each applicant who has not been notified of it or moved again',
    input: byId,
    reply: z.object({ undone: z.number().int(), tooLate: z.number().int() }),
  },
  addApplicantNote: {
    summary:
      "Add a note that only the job's managers see. One who is named in it after an @, or in `mentions`, is told.",
    input: byId.extend({
      text: text(MAX_MESSAGE_LENGTH).min(1, 'Write a note.'),
      mentions: z.array(id).max(MAX_TEAM_SIZE).optional(),
    }),
    reply: moved,
  },
  deleteApplicantNote: {
    summary: "Delete one of the caller's own notes",
    input: byId.extend({ noteId: id }),
    reply: moved,
  },
  restoreApplicantNote: {
    summary: 'Restore a note that the caller deleted in the last five minutes',
    input: byId.extend({ noteId: id }),
    reply: moved,
  },
  rateApplicant: {
    summary: "Set the caller's rating of an applicant, which only the company sees. Null clears it.",
    input: byId.extend({ stars: z.literal([1, 2, 3, 4, 5]).nullable() }),
    reply: moved,
  },
  getMessageTemplates: {
    summary: 'Read the messages that the company sends with its decisions',
    input: nothing,
    reply: templates,
  },
  saveMessageTemplate: {
    summary: 'Set the message that goes with one kind of decision. Empty text removes it.',
    input: z.object({ status, text: text(MAX_MESSAGE_LENGTH) }),
    reply: templates,
  },
  getFurtherFileLink: {
    summary: "Get a fresh link to an application's further file, as its sender or the hiring company",
    input: byId,
    reply: z.object({ file }),
  },
  getResumeLink: {
    summary: "Get a fresh link to an application's résumé, as its sender or the hiring company",
    input: byId,
    reply: z.object({ file }),
  },
} satisfies Record<string, CallSchemas>;
