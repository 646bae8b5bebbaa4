import type { applicationCalls } from '../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { aside } from '../../context.js';
import type { Caller, Handlers } from '../../http/handler.js';
import { notFound } from '../../refusal.js';
import { isListed, readSummary } from '../jobs/index.js';
import { withTrackers } from '../pipeline/index.js';
import { siteById } from '../sites/index.js';
import { apply } from './applying/apply.js';
import { listOwnApplications, withdraw, withdrawConsent } from './applying/own-applications.js';
import type { Seeker } from './applying/submission.js';
import { answerAll, decide, moveApplicant } from './deciding/decisions.js';
import { readTemplates, saveTemplate } from './deciding/message-templates.js';
import { listUndoable, undoDecision } from './deciding/undo.js';
import { listApplicants, sentFileOf } from './reviewing/applicants.js';
import { findApplicants } from './reviewing/find-applicants.js';
import { addNote, deleteNote, rate, restoreNote } from './reviewing/reviews.js';

function seekerOf(caller: Caller): Seeker {
  return { userId: caller.userId, siteId: caller.kind === 'site' ? caller.siteId : null };
}

function listGroup(status: ApplicationStatus): Handlers['listNewApplicants'] {
  return ({ context, input, caller }) => listApplicants(context, caller, { ...input, status });
}

function moveTo(status: ApplicationStatus): Handlers['acceptApplicant'] {
  return async ({ context, input, caller }) => ({
    application: await moveApplicant(context, caller, input.id, status),
  });
}

export const applicationHandlers: Handlers<keyof typeof applicationCalls> = {
  async createApplication({ context, input, caller }) {
    const job = await readSummary(context, input.jobId);
    const site = caller.kind === 'site' ? await siteById(context, caller.siteId, caller.origin) : null;
    if (!isListed(site, job) || job.isDraft) throw notFound('job');
    return apply(context, seekerOf(caller), job, input);
  },
  async listApplications({ context, input, caller }) {
    const listed = await listOwnApplications(context, seekerOf(caller), input);
    return { ...listed, applications: await withTrackers(context, caller, listed.applications) };
  },
  withdrawApplication: async ({ context, input, caller }) => ({
    application: await withdraw(context, seekerOf(caller), input.id),
  }),
  withdrawFutureRolesConsent: async ({ context, input, caller }) => ({
    application: await withdrawConsent(context, seekerOf(caller), input.id),
  }),
  listApplicants: ({ context, input, caller }) => listApplicants(context, caller, input),
  findApplicants: ({ context, input, caller }) => findApplicants(aside(context), caller, input),
  listNewApplicants: listGroup('new'),
  listShortlistedApplicants: listGroup('shortlisted'),
  listRejectedApplicants: listGroup('rejected'),
  acceptApplicant: moveTo('accepted'),
  rejectApplicant: moveTo('rejected'),
  shortlistApplicant: moveTo('shortlisted'),
  reopenApplicant: moveTo('new'),
  decideApplicants: async ({ context, input, caller }) => ({
    decision: await decide(context, caller, input),
  }),
  answerAllApplicants: async ({ context, input, caller }) => ({
    decision: await answerAll(context, caller, input),
  }),
  listUndoableDecisions: async ({ context, caller }) => ({ decisions: await listUndoable(context, caller) }),
  undoDecision: ({ context, input, caller }) => undoDecision(context, caller, input.id),
  addApplicantNote: async ({ context, input, caller }) => ({
    application: await addNote(context, caller, input),
  }),
  deleteApplicantNote: async ({ context, input, caller }) => ({
    application: await deleteNote(context, caller, input),
  }),
  restoreApplicantNote: async ({ context, input, caller }) => ({
    application: await restoreNote(context, caller, input),
  }),
  rateApplicant: async ({ context, input, caller }) => ({ application: await rate(context, caller, input) }),
  getMessageTemplates: async ({ context, caller }) => ({
    templates: await readTemplates(context, caller.companyId),
  }),
  async saveMessageTemplate({ context, input, caller }) {
    await saveTemplate(context, caller.companyId, input);
    return { templates: await readTemplates(context, caller.companyId) };
  },
  getResumeLink: async ({ context, input, caller }) => ({
    file: await sentFileOf(context, caller, input.id, 'resumeFileId'),
  }),
  getFurtherFileLink: async ({ context, input, caller }) => ({
    file: await sentFileOf(context, caller, input.id, 'furtherFileId'),
  }),
};
