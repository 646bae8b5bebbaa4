import type { marketplaceCalls } from '../../../core/contract/schemas/marketplace.js';
import type { operatorCalls } from '../../../core/contract/schemas/operator.js';
import type { Handlers } from '../../http/handler.js';
import { readJob } from '../jobs/index.js';
import { listActions } from './action-log.js';
import { decideApproval, listApprovals } from './approvals.js';
import { discardTask, listFailedTasks, retryTask } from './failed-tasks.js';
import { listFailedWebhooks, retryWebhook } from './failed-webhooks.js';
import { findAccounts, findJobs } from './find.js';
import { makeReport } from './make-report.js';
import { marketplaceHandlers } from './marketplace-handlers.js';
import { closeReport, listReports } from './reports.js';
import { setAccountStanding, setJobStanding } from './suspend.js';
import { countWaiting } from './waiting.js';

const accountStanding: Handlers['restoreAccount'] = async ({ context, input, caller }) => ({
  account: await setAccountStanding(context, caller, input),
});
const jobStanding: Handlers['restoreJob'] = async ({ context, input, caller }) => ({
  job: await setJobStanding(context, caller, input),
});

export const operatorHandlers: Handlers<keyof typeof operatorCalls | keyof typeof marketplaceCalls> = {
  ...marketplaceHandlers,
  async createReport({ context, input, caller, client }) {
    await makeReport(context, input, caller, client);
    return { message: 'Thank you. An operator will look at your report.' };
  },
  getOperatorCounts: ({ context }) => countWaiting(context),
  listReports: ({ context, input }) => listReports(context, input),
  async closeReport({ context, input, caller }) {
    const count = await closeReport(context, caller, input);
    return {
      message: `${count > 1 ? `All ${count} reports about this are` : 'The report is'} ${input.state}.`,
    };
  },
  findAccounts: ({ context, input }) => findAccounts(context, input),
  suspendAccount: accountStanding,
  restoreAccount: accountStanding,
  findJobs: ({ context, input }) => findJobs(context, input),
  inspectJob: async ({ context, input }) => ({ job: await readJob(context, input.id) }),
  suspendJob: jobStanding,
  restoreJob: jobStanding,
  listApprovals: ({ context, input }) => listApprovals(context, input),
  async decideApproval({ context, input, caller }) {
    await decideApproval(context, caller, input);
    return { message: `The request is ${input.state}, and the company is told by mail.` };
  },
  listFailedTasks: ({ context, input }) => listFailedTasks(context, input),
  async retryTask({ context, input, caller }) {
    await retryTask(context, caller, input.id);
    return { message: 'It is queued again. If it fails, it comes back to this list.' };
  },
  async discardTask({ context, input, caller }) {
    await discardTask(context, caller, input.id);
    return { message: 'It is discarded.' };
  },
  listFailedWebhooks: ({ context, input }) => listFailedWebhooks(context, input),
  retryWebhook: ({ context, input, caller }) => retryWebhook(context, caller, input.id),
  listOperatorActions: ({ context, input }) => listActions(context, input),
};
