import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { UNREAD_MAIL_SECONDS } from '../../src/server/modules/chat/unread-mail.js';
import { startServer } from '../../src/server/start-server.js';
import { upload } from './files.js';
import { expectHiresStored } from './hiring-traffic.js';

const SEEKERS = 3;

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** A text résumé like no other, which compresses badly. */
export function resumeBytes(kilobytes = 20) {
  return Buffer.from(`Ada Okafor\n${randomBytes(kilobytes * 768).toString('base64')}\n`);
}

/**
 * People who upload, apply and write without a pause. As the real clients do, they repeat a call that got no
 * answer or a 503. Any other refusal fails the test. `acknowledged` lists what they were told is done.
 * `otherRound` is repeated beside them.
 */
export async function startTraffic(people, otherRound) {
  const acknowledged = { uploads: [], applications: [], messages: [], hires: [], replies: [] };
  const interrupted = { unanswered: 0, unavailable: 0 };
  const employer = await people.employer();
  let isStopping = false;
  let isAbandoned = false;
  onTestFinished(() => void (isAbandoned = isStopping = true));

  async function insist(call) {
    for (; ; await sleep(50)) {
      try {
        return await call();
      } catch (error) {
        if (isAbandoned || ![0, 503].includes(error.status)) throw error;
        interrupted[error.status ? 'unavailable' : 'unanswered'] += 1;
      }
    }
  }

  async function round(seeker) {
    const [clientId, bytes] = [randomUUID(), resumeBytes()];
    const job = await insist(() => employer.postJob({ title: `Engineer ${clientId}` }));
    const file = await insist(() => upload(seeker, bytes, 'resume.txt'));
    acknowledged.uploads.push({ id: file.id, sha256: sha256(bytes) });
    const { application } = await insist(() =>
      seeker.createApplication({ jobId: job.id, resumeFileId: file.id, clientId }),
    );
    acknowledged.applications.push({ id: application.id, clientId, to: [seeker.email, employer.email] });
    const { chat } = await insist(() => employer.createChat({ userId: seeker.id }));
    const { message } = await insist(() =>
      employer.sendMessage({ chatId: chat.id, text: clientId, clientId }),
    );
    acknowledged.messages.push({ id: message.id, clientId, to: seeker.email });
  }

  const seekers = await Promise.all(Array.from({ length: SEEKERS }, () => people.seeker()));
  const rounds = seekers.map((seeker) => () => round(seeker));
  if (otherRound) rounds.push(() => otherRound(insist, acknowledged));
  const running = Promise.all(
    rounds.map(async (next) => {
      while (!isStopping) await next();
    }),
  );
  // Heard in `advance` and `stop`.
  running.catch(() => undefined);

  return {
    acknowledged,
    interrupted,
    /** Waits until that many more rounds have gone through. */
    async advance(rounds = SEEKERS * 2) {
      const goal = acknowledged.messages.length + rounds;
      while (acknowledged.messages.length < goal && !isStopping) await Promise.race([running, sleep(20)]);
    },
    /** Lets each finish the round that they are in. */
    stop() {
      isStopping = true;
      return running;
    },
  };
}

const isMessage = ({ subject }) => subject.startsWith('A message from');

/** The receipts, notices or digests that name an application's job. */
function mailsAbout(mailbox, address, clientId) {
  const isDigestOfIt = ({ subject, text }) => /new applications/.test(subject) && text.includes(clientId);
  return mailbox
    .to(address)
    .filter((mail) => (mail.subject.includes(clientId) && !isMessage(mail)) || isDigestOfIt(mail));
}

/** Each acknowledged thing is stored exactly once, and every file that a row names has its bytes. */
export async function expectStored({ db, files }, acknowledged) {
  for (const table of ['applications', 'messages']) {
    const rows = await db.selectFrom(table).select(['id', 'clientId']).execute();
    for (const { id, clientId } of acknowledged[table])
      expect(rows.filter((row) => row.clientId === clientId)).toEqual([{ id, clientId }]);
  }
  const stored = await db.selectFrom('files').select(['id', 'sha256']).execute();
  expect(stored).toEqual(expect.arrayContaining(acknowledged.uploads));
  for (const file of stored) expect(sha256(await buffer(await files.read(file.id)))).toBe(file.sha256);
}

/**
 * Checks the data, and the mail that it calls for. The checking server's clock is ahead, so that leases of killed
 * processes have lapsed and digests are due. Resolves with how many mails came twice.
 */
export async function expectNothingLost({ settings, mailbox }, acknowledged) {
  const server = await startServer(readConfig({ ...settings, PORT: '0', LOG_LEVEL: 'error' }), {
    now: () => new Date(Date.now() + (UNREAD_MAIL_SECONDS + 60) * 1000),
  });
  try {
    await server.outbox.drain();
    await expectStored(server.context, acknowledged);
    await expectHiresStored(server.context, acknowledged);
  } finally {
    await server.stop();
  }

  const distinct = (mails) => new Set(mails.map(({ messageId }) => messageId)).size;
  for (const { clientId, to } of acknowledged.applications)
    for (const address of to) expect(distinct(mailsAbout(mailbox, address, clientId)), address).toBe(1);
  for (const { id, to } of acknowledged.messages)
    expect(
      mailbox.to(to).some(({ messageId }) => messageId.includes(id)),
      to,
    ).toBe(true);
  return mailbox.received.length - distinct(mailbox.received);
}
