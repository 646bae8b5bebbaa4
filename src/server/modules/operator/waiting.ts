import type { SelectQueryBuilder } from 'kysely';
import type { Reply } from '../../../core/contract/route.js';
import { type Context, inTransaction } from '../../context.js';
import type { Tables } from '../../platform/database/schema.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { listOperators } from './operators.js';

/** A burst of reports makes one mail. */
const GATHERING_SECONDS = 15 * 60;

async function countOf<Table extends keyof Tables>(
  query: SelectQueryBuilder<Tables, Table, object>,
): Promise<number> {
  const rows = await query
    .select((eb) => eb.fn.countAll().as('count'))
    .$castTo<{ count: number }>()
    .execute();
  return rows[0]?.count ?? 0;
}

export async function countWaiting({ db }: Context): Promise<Reply<'getOperatorCounts'>> {
  return {
    reports: await countOf(db.selectFrom('reports').where('state', '=', 'open')),
    approvals: await countOf(db.selectFrom('approvals').where('state', '=', 'pending')),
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
      const { reports, approvals } = await countWaiting(tx);
      if (reports + approvals === 0) return;
      for (const { email } of await listOperators(tx))
        await queueMail(tx, {
          to: email,
          subject: `Waiting for an operator on ${tx.config.SITE_NAME}`,
          heading: 'Something waits for you',
          paragraphs: [`Open reports: ${reports}\nRequests for approval: ${approvals}`],
          action: { label: 'Take a look', url: `${tx.publicUrl}/operator${reports ? '' : '/approvals'}` },
        });
    }),
};

export function tellOperators(tx: Context): Promise<void> {
  return enqueue(tx, tellOperatorsTask, null, {
    delaySeconds: GATHERING_SECONDS,
    uniqueKey: tellOperatorsTask.kind,
  });
}
