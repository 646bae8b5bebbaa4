import type { Reply } from '../../../core/contract/route.js';
import type { FailedTask } from '../../../core/contract/schemas/operator.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { pageOf, type PageRequest } from '../../platform/database/paging.js';
import type { Letter } from '../../platform/mail/letter.js';
import { sendMailTask } from '../../platform/mail/send-mail.js';
import type { OutboxRow } from '../../platform/outbox/attempt.js';
import { notFound } from '../../refusal.js';
import { logAction, type Operator } from './action-log.js';

/** A subject may hold the code, and a mail server's refusal may quote it or a link. Either would sign an operator in. */
function withoutSecrets(text: string, { code, action }: Partial<Letter>): string {
  const parts = action?.url.split(/[/?#&=]/).filter((part) => /^[\w-]{20,}$/.test(part)) ?? [];
  const secrets = code ? [code, ...parts] : parts;
  return secrets.reduce(
    (rest, secret) => rest.replaceAll(secret, '••••••'),
    text.replace(/https?:\/\/\S+/gi, '[link]'),
  );
}

function viewOf({
  id,
  kind,
  payload,
  lastError,
  attempts,
  failedAt,
  runAt,
  createdAt,
}: OutboxRow): FailedTask {
  const letter = kind === sendMailTask.kind ? (JSON.parse(payload) as Letter) : null;
  return {
    id,
    kind,
    mail: letter && { to: letter.to, subject: withoutSecrets(letter.subject, letter) },
    error: withoutSecrets(lastError ?? '', letter ?? {}),
    attempts,
    nextAttemptAt: failedAt ? null : runAt,
    createdAt,
  };
}

function subjectOf(row: OutboxRow): string {
  const { mail, kind } = viewOf(row);
  return mail ? `Mail to ${mail.to}` : `Task ${kind}`;
}

export async function listFailedTasks(
  context: Context,
  request: PageRequest,
): Promise<Reply<'listFailedTasks'>> {
  const query = context.db.selectFrom('outbox').selectAll().where('lastError', 'is not', null);
  const { rows, ...page } = await pageOf(query, 'outbox', request);
  return { items: rows.map(viewOf), ...page };
}

export function retryTask(context: Context, operator: Operator, id: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const row = await tx.db
      .updateTable('outbox')
      .set({ attempts: 0, failedAt: null, lastError: null, runAt: timestamp(tx) })
      .where('id', '=', id)
      .where('lastError', 'is not', null)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw notFound('failed task');
    await logAction(tx, operator, { action: 'delivery.retried', targetId: id, subject: subjectOf(row) });
    tx.afterCommit(() => tx.events.publish('outbox.queued', {}));
  });
}

/** Only what has been given up: a recurring task never is, and must keep its row. */
export function discardTask(context: Context, operator: Operator, id: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const row = await tx.db
      .deleteFrom('outbox')
      .where('id', '=', id)
      .where('failedAt', 'is not', null)
      .returningAll()
      .executeTakeFirst();
    if (!row) throw notFound('task that has been given up');
    await logAction(tx, operator, { action: 'delivery.discarded', targetId: id, subject: subjectOf(row) });
  });
}
