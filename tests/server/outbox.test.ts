import { expect, test } from 'vitest';
import { inTransaction } from '../../src/server/context.js';
import { queueMail } from '../../src/server/platform/mail/send-mail.js';
import { claimNext } from '../../src/server/platform/outbox/attempt.js';
import { enqueue } from '../../src/server/platform/outbox/task.js';
import { newAddress } from '../support/clients.js';
import { useServer } from '../support/server.js';

const server = useServer();
const letterTo = (to) => ({ to, subject: 'Hello', heading: 'Hello', paragraphs: ['Hello'] });
const rowsFor = (text) =>
  server.context.db.selectFrom('outbox').selectAll().where('payload', 'like', `%${text}%`).execute();

test('mail waits out a failing server and a restart, then goes once', async () => {
  const to = newAddress();
  server.mailbox.refuseWith(451);
  await queueMail(server.context, letterTo(to));
  await server.drain();
  expect(await rowsFor(to)).toMatchObject([{ failedAt: null, lastError: expect.stringContaining('451') }]);

  await server.restart();
  server.mailbox.refuseWith(null);
  await server.skip(120);
  expect(server.mailbox.to(to)).toHaveLength(1);
  expect(await rowsFor(to)).toEqual([]);
});

test('mail to an address that does not exist is kept as failed, and not tried again', async () => {
  const to = newAddress();
  server.mailbox.refuseWith(550);
  await queueMail(server.context, letterTo(to));
  await server.drain();
  server.mailbox.refuseWith(null);
  await server.skip(7200);
  expect(await rowsFor(to)).toMatchObject([{ attempts: 1, failedAt: expect.any(String) }]);
});

test('a write that is rolled back sends nothing', async () => {
  const to = newAddress();
  const failing = inTransaction(server.context, async (tx) => {
    await queueMail(tx, letterTo(to));
    throw new Error('The write failed');
  });
  await expect(failing).rejects.toThrow('The write failed');
  await server.drain();
  expect(server.mailbox.to(to)).toEqual([]);
});

test('a row is claimed by one worker, and comes due again if that one dies', async () => {
  await enqueue(server.context, { kind: 'abandoned' }, null);
  const claim = () => claimNext(server.context, ['abandoned']);
  expect((await Promise.all(Array.from({ length: 8 }, claim))).filter(Boolean)).toHaveLength(1);
  await server.skip(61);
  expect(await claim()).toMatchObject({ attempts: 2 });
});
