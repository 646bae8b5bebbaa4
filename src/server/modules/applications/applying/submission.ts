import { randomUUID } from 'node:crypto';
import type { FieldErrors } from '../../../../core/contract/errors.js';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../../core/contract/limits.js';
import type { ParsedInput } from '../../../../core/contract/route.js';
import type { Answers } from '../../../../core/contract/schemas/applications.js';
import type { Question } from '../../../../core/contract/schemas/job-fields.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { answerProblem, answerTo, isBlank, maxAnswerLength } from '../../../../core/domain/answers.js';
import { type Context, timestamp } from '../../../context.js';
import { toJson } from '../../../platform/database/json-column.js';
import { invalid } from '../../../refusal.js';
import { hasConsent } from '../../consents/index.js';
import { findFile } from '../../files/index.js';
import { readUser } from '../../profiles/index.js';
import { deadlinesIn } from '../promise/deadlines.js';
import type { ApplicationRow } from '../tables.js';
import { consentColumns } from './future-roles.js';

export type Submission = ParsedInput<'createApplication'>;

export interface Seeker {
  userId: string;
  /** The site through which they are signed in; null in a full session. */
  siteId: string | null;
}

function expectedAnswer({ kind, options = [] }: Question): string {
  if (kind === 'yes-no') return 'Answer with true or false.';
  if (kind === 'one-of') return `Choose one of: ${options.join(', ')}.`;
  return kind === 'many-of' ? `Choose a list from: ${options.join(', ')}.` : 'Answer with text.';
}

function answerErrors(questions: Question[], answers: Answers): FieldErrors {
  const errors: FieldErrors = {};
  for (const question of questions) {
    const problem = answerProblem(question, answerTo(question, answers));
    const field = `answers.${question.id}`;
    if (problem === 'missing') errors[field] = 'Answer this question.';
    if (problem === 'invalid') errors[field] = expectedAnswer(question);
    if (problem === 'too-long') errors[field] = `Use at most ${maxAnswerLength(question)} characters.`;
  }
  return errors;
}

/** Without consent a site may attach only what was uploaded through it: its scripts must not reach a stored résumé. */
async function mayAttach(context: Context, { userId, siteId }: Seeker, fileId: string): Promise<boolean> {
  const file = await findFile(context, fileId);
  return file?.ownerId === userId && file.purpose === 'resume' && (siteId === null || file.siteId === siteId);
}

/** The columns of an application about which nothing has been decided or written yet. */
export const UNTOUCHED = {
  status: 'new',
  toldStatus: 'new',
  stageId: null,
  toldStageId: null,
  movedAt: null,
  activeUntil: null,
  rejectionReason: null,
  digestAt: null,
  answeredAt: null,
  withdrawnAt: null,
  closedAt: null,
} as const;

/** Checks what was sent against the job, and returns the row to insert. */
export async function draftApplication(
  context: Context,
  seeker: Seeker,
  job: JobSummary,
  sent: Submission,
): Promise<ApplicationRow> {
  const account = await readUser(context, seeker.userId);
  const sharesProfile = seeker.siteId === null || (await hasConsent(context, seeker.userId, seeker.siteId));
  const profile = sharesProfile ? account : null;

  const answers = sent.answers ?? {};
  const errors = answerErrors(job.questions, answers);
  const isStored = sent.resumeFileId === profile?.resume?.id;
  if (sent.resumeFileId && !isStored && !(await mayAttach(context, seeker, sent.resumeFileId))) {
    errors.resumeFileId = 'This is not a résumé that you uploaded. Upload it again.';
  }
  const furtherFileId = (job.furtherFile && sent.furtherFileId) ?? null;
  if (furtherFileId && !(await mayAttach(context, seeker, furtherFileId)))
    errors.furtherFileId = 'This is not a document that you uploaded. Upload it again.';
  if (job.furtherFile?.required && !furtherFileId) errors.furtherFileId = 'Add this file.';
  if (Object.keys(errors).length > 0) throw invalid(errors);

  const createdAt = timestamp(context);
  const { source, ...utm } = sent.utm ?? {};
  const given = job.questions.map((question) => [question.id, answerTo(question, answers)] as const);
  return {
    id: randomUUID(),
    jobId: job.id,
    companyId: job.company.id,
    userId: seeker.userId,
    siteId: seeker.siteId,
    sharesProfile: profile ? 1 : 0,
    clientId: sent.clientId ?? null,
    ...UNTOUCHED,
    ...{ source: null, addedAs: null, addedById: null, isSent: 1, isAware: 1 },
    firstName: sent.firstName ?? account.firstName,
    lastName: sent.lastName ?? account.lastName,
    email: account.email,
    phone: sent.phone || null,
    country: sent.country ?? profile?.country ?? null,
    timeZone: sent.timeZone ?? profile?.timeZone ?? null,
    workingHours: toJson(profile?.workingHours ?? null),
    utmSource: source ? [...source].slice(0, 100).join('') : sent.utmSource || null,
    utm: toJson(utm),
    language: sent.language ?? 'en',
    coverLetter: sent.coverLetter || null,
    resumeFileId: sent.resumeFileId ?? null,
    furtherFileId,
    furtherFileLabel: furtherFileId && (job.furtherFile?.label ?? null),
    ...consentColumns(createdAt, job, sent.futureRolesConsent),
    questions: toJson(job.questions),
    answers: toJson(Object.fromEntries(given.filter(([, answer]) => !isBlank(answer)))),
    ...deadlinesIn(context, job.replyWithinDays ?? DEFAULT_REPLY_WITHIN_DAYS, job.timeZone),
    isReplyPromised: job.replyWithinDays === null ? 0 : 1,
    createdAt,
  };
}
