import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inTransaction } from '../src/server/context.js';
import { closeUnansweredTask } from '../src/server/modules/applications/promise/closing.js';
import { queueMail } from '../src/server/platform/mail/send-mail.js';
import { newAddress } from '../tests/support/clients.js';
import { subscribe } from '../tests/support/imports.js';
import { addApplicants } from '../tests/support/many-applicants.js';
import { useServer } from '../tests/support/server.js';
import { elapsedMs, medianMs, report, rounded } from './support/figures.js';

const SMTP_MS = 300;
const WAITING_MAILS = 6500;
const DUE_APPLICATIONS = 15_000;

const server = useServer({ LOG_LEVEL: 'warn', ALLOW_PRIVATE_URLS: 'on' });

const titled = (subject) => `${subject}: ${server.context.engine}`;
const beside = (idle, busy) => ({
  'idle, ms': Math.round(idle),
  'busy, ms': Math.round(busy),
  ratio: rounded(busy / idle),
});
const dropMail = () => server.context.db.deleteFrom('outbox').where('kind', '=', 'mail').execute();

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
  expect(await open.execute()).toEqual([]);
  report(titled(`Closing ${DUE_APPLICATIONS} applications`), [
    {
      'in all, s': rounded(sweepMs / 1000, 1),
      'longest stall, ms': Math.round(delays.max / 1e6),
      'a search, ms': rounded(searchMs, 1),
    },
  ]);
});
