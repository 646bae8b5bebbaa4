import { z } from 'zod';
import { MAX_DECISION_SIZE } from '../../domain/decisions.js';
import { ACTIVITY_KINDS, MAX_TEAM_SIZE, TEAM_ROLES } from '../hiring-vocabulary.js';
import { MAX_QUERY_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { APPLICATION_STATUSES } from '../vocabulary.js';
import { applicantIds, colleague, decided, decisionMessage, moved, rejectionReason } from './applications.js';
import { basedOn, byId, count, day, id, instant, nothing, text, version } from './common.js';
import { periodDays } from './insights.js';
import { interview } from './interviews.js';
import { offer } from './offers.js';
import { scorecard } from './scorecards.js';
import { sentStages, stage } from './stages.js';
import { tracker } from './tracker.js';

const seat = z.object({ userId: id, role: z.enum(TEAM_ROLES) });
const members = z.array(seat.extend({ name: z.string() }));
const stages = z.array(stage);

const jobSetup = z.object({
  stages,
  /** How many people stand in each stage, by its id. */
  counts: z.record(z.string(), count),
  members,
  /** Everyone in the company. */
  colleagues: z.array(z.object({ userId: id, name: z.string(), isAdmin: z.boolean() })),
  version,
});

const boardCard = z.object({
  id,
  name: z.string(),
  status: z.enum(APPLICATION_STATUSES),
  stageId: id.nullable(),
  movedAt: instant,
  source: z.string(),
  isAware: z.boolean(),
  rating: z.number().nullable(),
  /** The earliest promise to them that is still open. */
  promise: z.object({ replyBy: day, isOverdue: z.boolean() }).nullable(),
  /** Who acts next. Null once there is a decision. */
  next: z
    .object({
      step: z.enum(['decide', 'assess', 'book', 'interview', 'answer-offer']),
      /** Empty where it is the candidate's turn, or where the job has no manager. */
      names: z.array(z.string()),
      at: instant.nullable(),
    })
    .nullable(),
});

const boardColumn = z.object({
  /** A stage's id, or a status. `shortlisted` holds those who are in no stage. */
  key: z.string(),
  name: z.string(),
  days: count.nullable(),
  count,
  /** The longest waiting first, and of those with a decision the latest. */
  cards: z.array(boardCard),
});

const activity = z.object({
  kind: z.enum(ACTIVITY_KINDS),
  at: instant,
  by: colleague,
  detail: z.string().nullable(),
});

const progress = z.object({
  scorecards: z.array(scorecard),
  interviews: z.array(interview),
  /** The latest first. An interviewer gets none. */
  offers: z.array(offer),
  /** What happened beside the moves in `history`, oldest first. An interviewer gets none. */
  activities: z.array(activity),
});

const medianDays = z.number().nullable();

const hiringReport = z.object({
  applications: count,
  hires: count,
  /** From the application to the acceptance, for those who were not imported. */
  medianDaysToHire: medianDays,
  /** Stages of the same name count as one. The time is that of the stays which have ended. */
  stages: z.array(z.object({ name: z.string(), reached: count, present: count, medianDays })),
  sources: z.array(z.object({ source: z.string(), applications: count, hires: count })),
  rejections: z.array(z.object({ reason: z.string(), count })),
  /** What the report can be narrowed to. */
  jobs: z.array(z.object({ id, title: z.string() })),
});

export type JobSetup = z.output<typeof jobSetup>;
export type BoardCard = z.output<typeof boardCard>;
export type BoardColumn = z.output<typeof boardColumn>;
export type Activity = z.output<typeof activity>;
export type ApplicantProgress = z.output<typeof progress>;
export type HiringReport = z.output<typeof hiringReport>;

export const pipelineCalls = {
  getJobSetup: { summary: "Read a job's stages and team", input: byId, reply: jobSetup },
  setJobTeam: {
    summary: "Replace a job's team",
    input: byId.extend({
      members: z
        .array(seat)
        .max(MAX_TEAM_SIZE, `A job's team may have at most ${MAX_TEAM_SIZE} members.`)
        .refine(
          (seats) => new Set(seats.map(({ userId }) => userId)).size === seats.length,
          'Someone is listed twice.',
        ),
      ...basedOn,
    }),
    reply: z.object({ members, version }),
  },
  setJobStages: {
    summary:
      "Replace a job's stages. A stage keeps its people by keeping its id. One that holds people is removed only where `moveTo` says where they go.",
    input: byId.extend({
      stages: sentStages,
      /** By the removed stage's id: a stage that stays, `shortlisted` or `new`. Nobody is written to. */
      moveTo: z
        .record(id, z.union([id, z.enum(['new', 'shortlisted'])], "Name a stage's id, shortlisted or new."))
        .optional(),
      ...basedOn,
    }),
    reply: z.object({ stages, version }),
  },
  getStageTemplate: {
    summary: 'Read the stages with which new jobs start',
    input: nothing,
    reply: z.object({ stages }),
  },
  saveStageTemplate: {
    summary: 'Set the stages with which new jobs start',
    input: z.object({ stages: sentStages }),
    reply: z.object({ stages }),
  },
  moveApplicants: {
    summary:
      'Move applicants of one job to one of its stages, all or none. With `tell` or a message, they hear of it after the time to undo.',
    input: z.object({
      ids: applicantIds,
      stageId: id,
      tell: z.boolean().optional(),
      message: decisionMessage,
    }),
    reply: decided,
  },
  setRejectionReason: {
    summary: 'Say why an applicant was rejected, which only the company sees. Empty text clears it.',
    input: byId.extend({ reason: rejectionReason }),
    reply: moved,
  },
  getStageBoard: {
    summary: "Read a job's applicants by stage",
    input: byId.extend({
      query: text(MAX_QUERY_LENGTH).optional(),
      /** How many cards to list, by a column's key. Other columns list 20. */
      depths: z.record(text(40), count.min(1).max(MAX_DECISION_SIZE)).optional(),
    }),
    reply: z.object({ columns: z.array(boardColumn) }),
  },
  getProgress: {
    summary: "Read an application's scorecards, interviews, offers and activities",
    input: byId,
    reply: progress,
  },
  getTracker: {
    summary: "Read where one's application stands, and what comes next",
    input: byId,
    reply: z.object({ tracker }),
  },
  getHiringReport: {
    summary: 'Read the funnel by stage, the times and the sources of the applications that came in a period',
    input: z.object({ days: periodDays, jobId: id.optional() }),
    reply: hiringReport,
  },
} satisfies Record<string, CallSchemas>;
