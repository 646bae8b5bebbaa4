import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inTransaction } from '../src/server/context.js';
import { closeUnansweredTask } from '../src/server/modules/applications/promise/closing.js';
import { queueMail } from '../src/server/platform/mail/send-mail.js';
import { newAddress } from '../tests/support/clients.js';
import { pdfBytes, upload } from '../tests/support/files.js';
import { subscribe } from '../tests/support/imports.js';
import { addApplicants } from '../tests/support/many-applicants.js';
import { startReceiver } from '../tests/support/receiver.js';
import { useServer } from '../tests/support/server.js';
import { elapsedMs, medianMs, report, rounded } from './support/figures.js';

const SMTP_MS = 300;
const WAITING_MAILS = 6500;
const HANGING_EVENTS = 40;
const PILE_OF_PDFS = 50;
const DUE_APPLICATIONS = 15_000;

const server = useServer({ LOG_LEVEL: 'warn', ALLOW_PRIVATE_URLS: 'on' });

const titled = (subject) => `${subject}: ${server.context.engine}`;
const beside = (idle, busy) => ({
  'idle, ms': Math.round(idle),
  'busy, ms': Math.round(busy),
  ratio: rounded(busy / idle),
});
const dropMail = () => server.context.db.deleteFrom('outbox').where('kind', '=', 'mail').execute();

async function until(isSo) {
  while (!(await isSo())) await setTimeout(2);
}

test('a sign-in code behind a backlog of mail', async () => {
  server.mailbox.onMail(() => setTimeout(SMTP_MS));
  async function receiveCode() {
    const email = newAddress();
    await server.visitor().sendLoginCode({ email });
    await server.mailbox.code(email);
  }
  const idle = await medianMs(9, receiveCode);
  const letter = { to: newAddress(), subject: 'News', heading: 'News', paragraphs: ['A job was posted.'] };
  await inTransaction(server.context, async (tx) => {
    for (let count = 0; count < WAITING_MAILS; count++) await queueMail(tx, letter);
  });
  const busy = await medianMs(9, receiveCode);
  expect(server.mailbox.to(letter.to).length).toBeLessThan(WAITING_MAILS);
  await dropMail();
  server.mailbox.onMail(() => undefined);
  report(titled(`A sign-in code behind ${WAITING_MAILS} mails`), [beside(idle, busy)]);
});

test("a feed beside another company's hanging feeds", async () => {
  const [stuck, waiting] = [await server.employer(), await server.employer()];
  const table = (title) => `Title,Description\n${title},Join us.\n`;
  const { read } = await subscribe(waiting, table('Baker'));
  const idle = await medianMs(9, () => read({}));
  const feeds = [await subscribe(stuck, table('Cook')), await subscribe(stuck, table('Poet'))];
  let hanging = 0;
  for (const { feed, feedId } of feeds) {
    feed.handle = () => hanging++;
    await stuck.readImportFeed({ id: feedId });
  }
  await expect.poll(() => hanging).toBe(2);
  report(titled('A feed beside two that hang'), [beside(idle, await medianMs(9, () => read({})))]);
});

test("a webhook beside another company's hanging receiver", async () => {
  async function hooked() {
    const [employer, receiver] = [await server.employer(), await startReceiver()];
    await employer.createWebhook({ url: receiver.url });
    return { employer, receiver, ids: await addApplicants(server, await employer.postJob(), HANGING_EVENTS) };
  }
  const [stuck, { employer, receiver, ids }] = [await hooked(), await hooked()];
  async function receiveEvent() {
    const id = ids.pop();
    await employer.rejectApplicant({ id });
    await until(() => receiver.calls.some(({ body }) => body.includes(id)));
  }
  const idle = await medianMs(9, receiveEvent);
  stuck.receiver.status = null;
  await stuck.employer.decideApplicants({ ids: stuck.ids, status: 'rejected' });
  await until(() => stuck.receiver.calls.length > 1);
  report(titled(`A webhook beside ${HANGING_EVENTS} that hang`), [
    beside(idle, await medianMs(9, receiveEvent)),
  ]);
  await server.context.db
    .deleteFrom('outbox')
    .where('kind', 'in', ['deliver-webhook', 'tell-decision'])
    .execute();
});

test("a résumé beside another company's pile of PDFs", async () => {
  const { db } = server.context;
  const unread = () => db.selectFrom('resumeTexts').select('fileId').where('text', 'is', null).execute();
  const lines = Array.from(
    { length: 40 },
    (_, line) => `Built and ran service ${line} for a team of twelve.`,
  );
  async function applicants(count) {
    const job = await (await server.employer()).postJob();
    const people = [];
    while (people.length < count) {
      const seeker = await server.seeker();
      const { id } = await upload(seeker, pdfBytes(seeker.email, ...lines));
      people.push({ fileId: id, apply: () => seeker.createApplication({ jobId: job.id, resumeFileId: id }) });
    }
    return people;
  }
  const [pile, others] = [await applicants(PILE_OF_PDFS), await applicants(13)];
  async function readResume() {
    const { fileId, apply } = others.pop();
    await apply();
    await until(async () => !(await unread()).some((one) => one.fileId === fileId));
  }
  await readResume();
  const idle = await medianMs(9, readResume);
  await Promise.all(pile.map(({ apply }) => apply()));
  const waiting = (await unread()).length;
  const busy = await medianMs(3, readResume);
  expect(waiting).toBeGreaterThan(0);
  report(titled(`A résumé beside ${PILE_OF_PDFS} PDFs`), [
    { ...beside(idle, busy), 'unread at first': waiting },
  ]);
});

test('the longest stall during the closing sweep', async () => {
  const employer = await server.employer();
  const job = await employer.postJob();
  await addApplicants(server, job, DUE_APPLICATIONS);
  const searchMs = await medianMs(21, () => server.visitor().searchJobs({ query: 'engineer' }));
  await employer.deactivateJob({ jobId: job.id });

  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  const inAMonth = { ...server.context, now: () => new Date(Date.now() + 30 * 86_400_000) };
  const sweepMs = await elapsedMs(() => closeUnansweredTask.run(inAMonth));
  delays.disable();
  await dropMail();
  const open = server.context.db.selectFrom('applications').select('id').where('closedAt', 'is', null);
  expect(await open.where('jobId', '=', job.id).execute()).toEqual([]);
  report(titled(`Closing ${DUE_APPLICATIONS} applications`), [
    {
      'in all, s': rounded(sweepMs / 1000, 1),
      'longest stall, ms': Math.round(delays.max / 1e6),
      'a search, ms': rounded(searchMs, 1),
    },
  ]);
});
