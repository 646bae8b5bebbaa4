import { expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { applicantsTo } from '../../support/hiring.js';
import { lastActions, newOperator } from '../../support/operator.js';
import { startReceiver } from '../../support/receiver.js';
import { useServer } from '../../support/server.js';
import { mailedLink } from '../../support/sign-in.js';

const server = useServer({ ALLOW_PRIVATE_URLS: 'on' });

async function refusedMail(operator, email) {
  await server.drain();
  server.mailbox.refuseWith(550);
  await server.visitor().sendMagicLink({ email });
  await server.drain();
  const [task] = (await operator.listFailedTasks()).items;
  server.mailbox.refuseWith(null);
  return task;
}

test('a failed mail is listed without its code or link, and a retry delivers it', async () => {
  const [operator, { email }] = [await newOperator(server), await server.seeker()];
  const task = await refusedMail(operator, email);
  expect(task).toMatchObject({
    mail: { to: email, subject: 'Your sign-in link, or use code ••••••' },
    error: expect.stringContaining('550'),
    nextAttemptAt: null,
  });

  // A spam filter quotes what it objects to.
  const row = server.context.db.selectFrom('outbox').select('payload').where('id', '=', task.id);
  const { code, action } = JSON.parse((await row.executeTakeFirst()).payload);
  const token = new URL(action.url).searchParams.get('token');
  await server.context.db
    .updateTable('outbox')
    .set({ lastError: `554 ${code} ${action.url} token=${token}` })
    .where('id', '=', task.id)
    .execute();
  expect((await operator.listFailedTasks()).items[0].error).toBe('554 •••••• [link] token=••••••');

  await operator.retryTask({ id: task.id });
  expect((await mailedLink(server, email, /sign-in link/)).code).toBe(code);
  expect((await operator.listFailedTasks()).count).toBe(0);
  expect(await lastActions(operator)).toMatchObject([
    { action: 'delivery.retried', subject: `Mail to ${email}` },
  ]);
});

test('only what has been given up can be discarded, and only what has failed retried', async () => {
  const [operator, { email }] = [await newOperator(server), await server.seeker()];
  const { id } = await refusedMail(operator, email);
  await operator.discardTask({ id });
  expect((await operator.getOperatorCounts()).failedTasks).toBe(0);

  const recurring = await server.context.db
    .selectFrom('outbox')
    .select('id')
    .where('kind', '=', 'close-unanswered')
    .executeTakeFirst();
  for (const act of [operator.discardTask, operator.retryTask])
    expect((await refusalOf(act(recurring))).status).toBe(404);
});

test('a failed webhook is listed without its body or path, and a retry says how it went', async () => {
  const [operator, employer, receiver] = [
    await newOperator(server),
    await server.employer(),
    await startReceiver(),
  ];
  receiver.status = 410;
  await employer.createWebhook({ url: `${receiver.url}/a-secret-path` });
  const [seeker] = await applicantsTo(server, await employer.postJob(), ['Ada']);
  await server.drain();

  const { items } = await operator.listFailedWebhooks();
  expect(items).toMatchObject([{ host: new URL(receiver.url).host, outcome: 'HTTP 410' }]);
  expect(JSON.stringify(items)).not.toMatch(new RegExp(`a-secret-path|${seeker.application.id}`));
  receiver.status = 500;
  expect(await operator.retryWebhook({ id: items[0].id })).toEqual({
    isDelivered: false,
    outcome: 'HTTP 500',
  });
  receiver.status = 204;
  expect((await operator.retryWebhook({ id: items[0].id })).isDelivered).toBe(true);
  expect(receiver.calls.at(-1).body).toContain(seeker.application.id);
  expect((await operator.listFailedWebhooks()).count).toBe(0);
});
