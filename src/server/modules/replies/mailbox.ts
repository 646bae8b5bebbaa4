import type { ImapFlow } from 'imapflow';
import { MAX_REPLY_BYTES, type UnfiledReason } from '../../../core/contract/hiring-vocabulary.js';
import type { Reply } from '../../../core/contract/route.js';
import { DAY_SECONDS } from '../../../core/domain/calendar.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import type { Task } from '../../platform/outbox/task.js';
import { hostOf } from '../../platform/private-address.js';
import { countUse } from '../../platform/rate-counters.js';
import { sha256 } from '../../platform/secret.js';
import { listOperators } from '../accounts/index.js';
import { oneLineOf } from './mail-kinds.js';
import { receiveMail } from './receive-mail.js';
import type { MailboxRow } from './tables.js';

const TIMEOUT_MS = 20_000;
const KEPT_DAYS = 30;
/** A short outage is nothing to act on, as the mail waits. */
const TELL_AFTER_SECONDS = 15 * 60;

function folderOf({ pathname }: URL): string {
  return decodeURIComponent(pathname.slice(1)) || 'INBOX';
}

async function stateOf({ db }: Context, url: URL): Promise<MailboxRow> {
  const id = sha256(`${url.host} ${url.username} ${folderOf(url)}`);
  const stored = await db.selectFrom('mailboxes').selectAll().where('id', '=', id).executeTakeFirst();
  return stored ?? { id, uidValidity: '', lastUid: '0', readAt: null, failingSince: null, problem: null };
}

async function saveState({ db }: Context, state: MailboxRow, changes: Partial<MailboxRow>): Promise<void> {
  Object.assign(state, changes);
  await db
    .insertInto('mailboxes')
    .values(state)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(changes))
    .execute();
}

async function clientFor(url: URL): Promise<ImapFlow> {
  // Most installations read no mailbox, and are spared the library's memory.
  const { ImapFlow } = await import('imapflow');
  const secure = url.protocol === 'imaps:';
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  return new ImapFlow({
    host: hostOf(url),
    port: Number(url.port) || (secure ? 993 : 143),
    secure,
    // The password never crosses a network in the clear.
    doSTARTTLS: secure ? undefined : !isLocal,
    auth: { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) },
    ...{
      logger: false,
      disableAutoIdle: true,
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: 3 * TIMEOUT_MS,
    },
  });
}

/** A mail is deleted only after what it caused has committed, and passed only after that. A kill in between repeats nothing. */
async function readNewMail(context: Context, client: ImapFlow, url: URL, state: MailboxRow): Promise<void> {
  const { uidValidity, exists } = await client.mailboxOpen(folderOf(url));
  if (state.uidValidity !== String(uidValidity))
    await saveState(context, state, { uidValidity: String(uidValidity), lastUid: '0' });
  const firstUid = Number(state.lastUid) + 1;
  const listed = exists > 0 ? await client.fetchAll(`${firstUid}:*`, { size: true }, { uid: true }) : [];

  // `*` is the last mail, even where that is an old one.
  for (const { uid, size = 0 } of listed
    .filter((mail) => mail.uid >= firstUid)
    .sort((a, b) => a.uid - b.uid)) {
    const isTooLarge = size > MAX_REPLY_BYTES;
    const fetched = await client.fetchOne(String(uid), isTooLarge ? { headers: true } : { source: true }, {
      uid: true,
    });
    const source = fetched && (fetched.source ?? fetched.headers);
    if (!source) throw new Error('A mail could not be fetched.');
    if ((await receiveMail(context, source, isTooLarge)) === 'filed')
      await client.messageDelete(String(uid), { uid: true });
    await saveState(context, state, { lastUid: String(uid) });
  }
}

async function noteOutage(
  context: Context,
  state: MailboxRow,
  error: Error & { responseText?: string },
): Promise<void> {
  const problem = oneLineOf(error.responseText ?? error.message);
  if (!state.failingSince) context.log.warn({ problem }, 'The mailbox for replies cannot be read');
  const failingSince = state.failingSince ?? timestamp(context);
  await saveState(context, state, { failingSince, problem });
  if (failingSince > timestamp(context, -TELL_AFTER_SECONDS)) return;

  await inTransaction(context, async (tx) => {
    if ((await countUse(tx, { what: 'mailbox notices', perSeconds: DAY_SECONDS }, state.id)).used > 1) return;
    const heading = 'The mailbox for replies cannot be read';
    const paragraphs = [
      problem,
      "Candidates' replies wait in the mailbox, and reach their companies once it can be read again. Check IMAP_URL.",
    ];
    for (const { email: to } of await listOperators(tx))
      await queueMail(tx, { to, subject: heading, heading, paragraphs });
  });
}

export const readMailboxTask: Task = {
  kind: 'read-mailbox',
  everySeconds: 15,
  async run(context) {
    if (!context.config.IMAP_URL) return;
    const url = new URL(context.config.IMAP_URL);
    const [state, client] = [await stateOf(context, url), await clientFor(url)];
    // The command that is under way fails too, and is caught below.
    client.on('error', () => undefined);
    try {
      await client.connect();
      await readNewMail(context, client, url, state);
      await saveState(context, state, { readAt: timestamp(context), failingSince: null, problem: null });
      await client.logout();
    } catch (error) {
      await noteOutage(context, state, error as Error);
    } finally {
      client.close();
    }
  },
};

export const forgetReceivedMailsTask: Task = {
  kind: 'forget-received-mails',
  everySeconds: DAY_SECONDS,
  async run(context) {
    await context.db
      .deleteFrom('receivedMails')
      .where('createdAt', '<', timestamp(context, -KEPT_DAYS * DAY_SECONDS))
      .execute();
  },
};

export async function readMailboxState(context: Context): Promise<Reply<'getMailbox'>['mailbox']> {
  if (!context.config.IMAP_URL) return null;
  const { readAt, failingSince, problem } = await stateOf(context, new URL(context.config.IMAP_URL));
  const unfiled = await context.db
    .selectFrom('receivedMails')
    .select((eb) => ['outcome as reason', eb.fn.countAll<number>().as('count')])
    .where('outcome', '!=', 'filed')
    .groupBy('outcome')
    .orderBy('outcome')
    .$narrowType<{ reason: UnfiledReason }>()
    .execute();
  return { readAt, failingSince, problem, unfiled };
}
