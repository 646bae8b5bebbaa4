import type { Reply } from '../../../core/contract/route.js';
import { OPERATOR_PATHS } from '../../../core/domain/paths.js';
import { type Context, inTransaction } from '../../context.js';
import { countOf } from '../../platform/database/count.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { listOperators } from '../accounts/index.js';
import { IS_WAITING } from './find.js';

/** A burst of reports makes one mail. */
const GATHERING_SECONDS = 15 * 60;

export async function countWaiting({ db }: Context): Promise<Reply<'getOperatorCounts'>> {
  return {
    reports: await countOf(db.selectFrom('reports').where('state', '=', 'open')),
    approvals: await countOf(db.selectFrom('approvals').where('state', '=', 'pending')),
    jobs: await countOf(db.selectFrom('jobs').where(IS_WAITING)),
    failedTasks: await countOf(db.selectFrom('outbox').where('lastError', 'is not', null)),
    failedWebhooks: await countOf(
      db.selectFrom('webhookDeliveries').where('state', '=', 'failed').where('type', '!=', 'test'),
    ),
  };
}

export const tellOperatorsTask: Task<null> = {
  kind: 'tell-operators',
  run: (context) =>
    inTransaction(context, async (tx) => {
      const { reports, approvals, jobs } = await countWaiting(tx);
      if (reports + approvals + jobs === 0) return;
      for (const { email } of await listOperators(tx))
        await queueMail(tx, {
          to: email,
          subject: `Waiting for an operator on ${tx.config.SITE_NAME}`,
          heading: 'Something waits for you',
          paragraphs: [`Open reports: ${reports}\nRequests for approval: ${approvals + jobs}`],
          action: {
            label: 'Take a look',
            url: `${tx.publicUrl}${OPERATOR_PATHS.home}${reports ? '' : approvals ? '/approvals' : '/jobs?show=waiting'}`,
          },
        });
    }),
};

export function tellOperators(tx: Context): Promise<void> {
  return enqueue(tx, tellOperatorsTask, null, {
    delaySeconds: GATHERING_SECONDS,
    uniqueKey: tellOperatorsTask.kind,
  });
}
