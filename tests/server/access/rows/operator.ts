import { randomUUID } from 'node:crypto';
import { startReceiver } from '../../../support/receiver.js';
import { employer, newPerson, otherSeeker } from '../cast.js';
import { ANYONE, NOBODY } from '../rules.js';
import { once } from '../scene.js';
import { job, PAGE } from '../things.js';

const OPERATORS = { ...NOBODY, operator: 200 };
const REASON = 'It breaks the terms.';

function stored(table, valuesOf) {
  return once(async (scene) => {
    const row = { id: randomUUID(), createdAt: new Date().toISOString(), ...(await valuesOf(scene)) };
    await scene.server.context.db.insertInto(table).values(row).execute();
    return row;
  });
}

const bystander = once((scene) => newPerson(scene));

const report = stored('reports', async (scene) => ({
  kind: 'job',
  targetId: (await job(scene)).id,
  reporterId: (await otherSeeker(scene)).id,
  reason: 'spam',
  state: 'open',
  title: 'A job',
  excerpt: 'Its text',
}));

const approval = stored('approvals', async (scene) => ({
  companyId: (await job(scene)).company.id,
  kind: 'candidate-search',
  state: 'pending',
}));

const failedTask = stored('outbox', () => {
  const now = new Date().toISOString();
  return {
    kind: 'erase-file-bytes',
    payload: '{"ids":[]}',
    attempts: 1,
    runAt: now,
    failedAt: now,
    lastError: 'No disk',
  };
});

const failedWebhook = stored('webhookDeliveries', async (scene) => {
  const { webhook } = await (await employer(scene)).createWebhook({ url: (await startReceiver()).url });
  return { webhookId: webhook.id, type: 'application.created', body: '{}', state: 'failed', attempts: 1 };
});

const operating = (input) => ({ may: OPERATORS, input });
const spending = (input) => ({ ...operating(input), spends: true });

export const rows = {
  createReport: { may: ANYONE, input: { kind: 'job', targetId: job, reason: 'scam', details: REASON } },
  getOperatorCounts: { may: OPERATORS },
  listReports: { ...operating({ state: 'open', ...PAGE }), shows: [report, ['operator']] },
  closeReport: spending({ id: report, state: 'dismissed', reason: REASON }),
  findAccounts: operating({ query: 'ada', ...PAGE }),
  suspendAccount: operating({ id: bystander, reason: REASON }),
  restoreAccount: operating({ id: bystander }),
  findJobs: operating({ query: 'engineer', ...PAGE }),
  inspectJob: operating({ id: job }),
  suspendJob: operating({ id: job, reason: REASON }),
  restoreJob: operating({ id: job }),
  listApprovals: { ...operating({ state: 'pending', ...PAGE }), shows: [approval, ['operator']] },
  decideApproval: operating({ id: approval, state: 'declined', reason: REASON }),
  listFailedTasks: operating(PAGE),
  retryTask: spending({ id: failedTask }),
  discardTask: spending({ id: failedTask }),
  listFailedWebhooks: operating(PAGE),
  retryWebhook: spending({ id: failedWebhook }),
  listOperatorActions: operating(PAGE),
};
