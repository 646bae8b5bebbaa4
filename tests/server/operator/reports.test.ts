import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { findableSeeker, startChat } from '../../support/conversations.js';
import { lastActions, newOperator } from '../../support/operator.js';
import { useServer } from '../../support/server.js';
import { proveAgain } from '../../support/sign-in.js';

const report = (who, kind, { id }, details) =>
  who.createReport({ kind, targetId: id, reason: 'scam', details });

describe('reports', () => {
  const server = useServer();
  let operator;
  beforeAll(async () => (operator = await newOperator(server)));
  const about = async ({ id }, state) =>
    (await operator.listReports({ state })).items.filter(({ targetId }) => targetId === id);

  test('keep the job as it was, count a person once, and close together', async () => {
    const [employer, seeker] = [await server.employer(), await server.seeker()];
    const job = await employer.postJob({ description: '<p>Send us <b>$50</b> first.</p>' });
    await report(server.visitor(), 'job', job);
    await report(seeker, 'job', job, 'Odd.');
    await report(seeker, 'job', job, 'They want a fee.');
    await employer.updateJob({ userId: employer.id, id: job.id, description: '<p>All is well.</p>' });

    const shown = {
      title: 'Backend Engineer at Tidewater Labs',
      excerpt: 'Send us $50 first.',
      account: { email: employer.email },
      job: { id: job.id },
    };
    const open = await about(job);
    expect(open).toMatchObject([
      { ...shown, reporterEmail: seeker.email, details: 'They want a fee.' },
      { ...shown, reporterEmail: null, details: null },
    ]);
    await operator.closeReport({ id: open[0].id, state: 'resolved', reason: 'Edited.' });
    expect([await about(job), await about(job, 'resolved')].map(({ length }) => length)).toEqual([0, 2]);
    expect(await lastActions(operator)).toMatchObject([{ action: 'report.resolved', reason: 'Edited.' }]);

    await report(seeker, 'job', job);
    expect((await refusalOf(operator.closeReport({ id: open[1].id, state: 'dismissed' }))).status).toBe(409);
    expect(await about(job)).toHaveLength(1);
  });

  test('of a profile come only from someone who can read it', async () => {
    const person = await findableSeeker(server, {}, { headline: 'Cheap watches', phone: '+351 555 0100' });
    for (const stranger of [server.visitor(), await server.seeker()])
      expect((await refusalOf(report(stranger, 'profile', person))).status).toBe(404);
    await report(await server.employer(), 'profile', person);
    expect(await about(person)).toMatchObject([{ excerpt: 'Cheap watches', account: { id: person.id } }]);
  });

  test("of a message come only from its chat, tell a stranger nothing, and go with the writer's account", async () => {
    const { employer, seeker, chatId } = await startChat(server);
    const { message } = await seeker.sendMessage({ chatId, text: 'Pay me or else.' });
    for (const stranger of [server.visitor(), await server.employer(), operator]) {
      const [real, madeUp] = [
        await refusalOf(report(stranger, 'message', message)),
        await refusalOf(report(stranger, 'message', { id: randomUUID() })),
      ];
      expect([real.status, real.message]).toEqual([404, madeUp.message]);
    }
    await report(employer, 'message', message);
    expect(await about(message)).toMatchObject([{ excerpt: 'Pay me or else.', account: { id: seeker.id } }]);

    await proveAgain(server, seeker);
    await seeker.deleteAccount();
    expect(await about(message)).toEqual([]);
  });

  test('reach the operators in one mail', async () => {
    await report(server.visitor(), 'job', await (await server.employer()).postJob());
    const { reports } = await operator.getOperatorCounts();
    await server.skip(15 * 60);
    expect(server.mailbox.to(operator.email, /Waiting/).map(({ text }) => text)).toEqual([
      expect.stringContaining(`Open reports: ${reports}`),
    ]);
  });
});

describe('with rate limits', () => {
  const server = useServer({ RATE_LIMITS: 'on' });

  test('a visitor makes ten reports an hour, which leaves an account its own share', async () => {
    const employer = await server.employer();
    const job = await employer.postJob();
    const outcomes = await Promise.allSettled(
      Array.from({ length: 12 }, () => report(server.visitor(), 'job', job)),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([429, 429]);
    await report(employer, 'job', job);
  });
});
