import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { type Context, timestamp } from '../context.js';
import type { Tables } from '../platform/database/schema.js';
import { sign } from '../platform/secret.js';
import { invalid, Refusal } from '../refusal.js';

const KEY_FORMAT = /^[\x21-\x7e]{16,200}$/;
const BUSY_SECONDS = 15;
const RENEW_MS = 5000;
const WAIT_SECONDS = 8;
const POLL_MS = 100;
/** No longer than the links to files that a reply may hold. */
const REPLY_SECONDS = 600;
const RECORD_SECONDS = 24 * 3600;

type Row = Tables['keyedWrites'];

export interface KeyedWrite {
  key: string;
  /** The call and its caller. A key means nothing outside its scope. */
  scope: string;
  input: unknown;
  /** A reply that was made for a company's member is not shown again once they have left, or lost a right. */
  companyId: string | null;
  rightsVersion?: number;
  /** A dead connection can hold an upload up for minutes, so its repeat takes over at once. */
  isUpload: boolean;
}

function inProgress(): Refusal {
  return new Refusal(
    'in_progress',
    'The server is still working on this. Ask again in a moment.',
    undefined,
    1,
  );
}

function interrupted(): Refusal {
  return new Refusal(
    'already_done',
    'The server was interrupted after it had begun to save this. Reload the page to see what was saved.',
  );
}

/** The request's key is stored nowhere, so only its sender can have the reply opened. */
function sealOf(context: Context, { scope, key }: KeyedWrite): Buffer {
  return Buffer.from(sign(context.secret, 'keyed-reply', scope, key), 'base64url');
}

function sealed(context: Context, write: KeyedWrite, reply: unknown): Promise<string> {
  const { companyId, rightsVersion } = write;
  return new CompactEncrypt(Buffer.from(JSON.stringify({ reply, companyId, rightsVersion })))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(sealOf(context, write));
}

async function storedReply(context: Context, write: KeyedWrite, row: Row): Promise<unknown> {
  if (row.sealedReply && row.updatedAt > timestamp(context, -REPLY_SECONDS)) {
    const { plaintext } = await compactDecrypt(row.sealedReply, sealOf(context, write));
    const stored = JSON.parse(Buffer.from(plaintext).toString()) as { reply: unknown } & Pick<
      KeyedWrite,
      'companyId' | 'rightsVersion'
    >;
    const hasSameRights =
      stored.companyId === write.companyId && (stored.rightsVersion ?? 0) === (write.rightsVersion ?? 0);
    if (stored.companyId === null || hasSameRights) return stored.reply;
  }
  throw new Refusal('already_done', 'An earlier try of this went through. Reload the page to see it.');
}

/** Takes a key that is new, or whose last attempt has died without committing anything. */
async function claim(context: Context, row: Row): Promise<boolean> {
  const claimed = await context.db
    .insertInto('keyedWrites')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(row)
        .where('keyedWrites.hasCommitted', '=', 0)
        .where('keyedWrites.busyUntil', '<=', timestamp(context)),
    )
    .returning('id')
    .executeTakeFirst();
  return claimed !== undefined;
}

async function runClaimed(
  context: Context,
  write: KeyedWrite,
  { id, attempt }: Row,
  run: (context: Context) => Promise<unknown>,
): Promise<unknown> {
  const update = async ({ db }: Context, changes: Partial<Row>): Promise<boolean> => {
    const own = db.updateTable('keyedWrites').where((eb) => eb.and({ id, attempt }));
    const { numUpdatedRows } = await own
      .set({ ...changes, updatedAt: timestamp(context) })
      .executeTakeFirst();
    return numUpdatedRows > 0;
  };
  const report = (error: unknown): void =>
    context.log.warn({ err: error }, "A write's key could not be updated");
  const stillBusy = (): Partial<Row> => ({ busyUntil: timestamp(context, BUSY_SECONDS) });
  const renewal = setInterval(
    () => write.isUpload || void update(context, stillBusy()).catch(report),
    RENEW_MS,
  );
  let isRunning = true;
  let hasCommitted = false;

  /** The mark commits with the write, so no crash can part them. An attempt that was taken over commits nothing. */
  async function beforeCommit(tx: Context): Promise<void> {
    if (!isRunning || hasCommitted) return;
    if (!(await update(tx, { ...stillBusy(), hasCommitted: 1 }))) throw inProgress();
    tx.afterCommit(() => (hasCommitted = true));
  }

  try {
    const reply = await run({ ...context, beforeCommit });
    const sealedReply = await sealed(context, write, reply);
    await update(context, { hasCommitted: 1, isFinished: 1, sealedReply }).catch(report);
    return reply;
  } catch (error) {
    // A refusal may be asked for again. After a fault, the mark says whether that is safe.
    const changes = { busyUntil: timestamp(context), ...(error instanceof Refusal && { hasCommitted: 0 }) };
    await update(context, changes).catch(report);
    if (error instanceof Refusal || !hasCommitted) throw error;
    context.log.error({ err: error }, 'A request failed');
    throw interrupted();
  } finally {
    isRunning = false;
    clearInterval(renewal);
  }
}

/** Runs a write at most once for its key. A repeat waits for the first request, and gets its reply. */
export async function runOnce(
  context: Context,
  write: KeyedWrite,
  run: (context: Context) => Promise<unknown>,
): Promise<unknown> {
  const { key, scope, input, isUpload } = write;
  if (!KEY_FORMAT.test(key))
    throw invalid({ 'Idempotency-Key': 'Use 16 to 200 random ASCII characters, without spaces.' });
  const id = sign(context.secret, 'keyed-write', scope, key);
  const fingerprint = sign(context.secret, 'keyed-input', key, JSON.stringify(input));

  for (const end = timestamp(context, WAIT_SECONDS); timestamp(context) < end; await pause(POLL_MS)) {
    const earlier = await context.db
      .selectFrom('keyedWrites')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (earlier && !earlier.isFinished && earlier.busyUntil > timestamp(context)) continue;
    if (earlier?.hasCommitted) {
      if (earlier.fingerprint !== fingerprint)
        throw new Refusal('key_reused', 'An earlier request with this key and other input went through.');
      if (!earlier.isFinished) throw interrupted();
      return storedReply(context, write, earlier);
    }
    const row: Row = {
      id,
      fingerprint,
      attempt: randomUUID(),
      busyUntil: timestamp(context, isUpload ? 0 : BUSY_SECONDS),
      hasCommitted: 0,
      isFinished: 0,
      sealedReply: null,
      updatedAt: timestamp(context),
    };
    if (await claim(context, row)) return runClaimed(context, write, row, run);
  }
  throw inProgress();
}

export async function forgetKeyedWrites(context: Context): Promise<void> {
  await context.db
    .deleteFrom('keyedWrites')
    .where('updatedAt', '<=', timestamp(context, -RECORD_SECONDS))
    .execute();
  await context.db
    .updateTable('keyedWrites')
    .set({ sealedReply: null })
    .where('sealedReply', 'is not', null)
    .where('updatedAt', '<=', timestamp(context, -REPLY_SECONDS))
    .execute();
}
