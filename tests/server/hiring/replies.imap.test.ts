import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { addOperator } from '../../../src/server/modules/operator/promote.js';
import { readMailboxState } from '../../../src/server/modules/replies/mailbox.js';
import { inspect } from '../../support/backups.js';
import { peopleOf } from '../../support/clients.js';
import { farhireServe } from '../../support/command-line.js';
import { REPLY_ADDRESS, replyTo, startDovecot } from '../../support/dovecot.js';
import { pdfBytes, PNG_BYTES } from '../../support/files.js';
import { pass } from '../../support/hiring-team.js';
import { applicantsTo } from '../../support/hiring.js';
import { createInstallation } from '../../support/installation.js';
import { useServer } from '../../support/server.js';

let dovecot;
beforeAll(async () => void (dovecot = await startDovecot()));
afterAll(() => dovecot?.remove());

async function written(server) {
  const owner = await server.employer();
  const [seeker] = await applicantsTo(server, await owner.postJob(), ['Ada']);
  const chatId = (await owner.createChat({ userId: seeker.id })).chat.id;
  await owner.sendMessage({ chatId, text: 'Does Tuesday suit you?' });
  const mail = await server.mailbox.next(seeker.email, /A message from/);
  const replies = async () => (await owner.listMessages({ chatId, limit: 100 })).messages.slice(1);
  const activities = async () => (await owner.getProgress({ id: seeker.application.id })).activities;
  return { owner, seeker, chatId, mail, replies, activities };
}

describe('a mailbox for replies', () => {
  const server = useServer(() => dovecot.settings);
  async function receive(...sources) {
    await dovecot.deliver(...(await Promise.all(sources)));
    await server.skip(16);
  }
  const unfiled = async () =>
    Object.fromEntries(
      (await readMailboxState(server.context)).unfiled.map(({ reason, count }) => [reason, count]),
    );

  test('a reply lands in the chat and the history once, without the quoted text, with the attachments that the rules allow', async () => {
    const { mail, replies, activities } = await written(server);
    const attachments = [
      { filename: 'work.pdf', content: pdfBytes() },
      { filename: 'run.exe', content: Buffer.from('MZ\0\0\x01') },
    ];
    const source = await replyTo(mail, 'Ja, Dienstag paßt.\n\nCheers,\nAda\n\nP.S. After 14:00.', {
      attachments,
    });
    await receive(source, Buffer.concat([Buffer.from('Received: by another.example\r\n'), source]));

    const [reply, ...others] = await replies();
    expect(others).toEqual([]);
    expect(reply).toMatchObject({
      side: 'seeker',
      isByMail: true,
      files: [{ name: 'work.pdf' }],
      remark: expect.stringMatching(/^“run.exe” was left out/),
    });
    expect(reply.text).toMatch(/^Ja, Dienstag paßt\.\s+Cheers,\nAda\n\nP\.S\. After 14:00\.$/);
    expect(Buffer.from(await (await fetch(reply.files[0].url)).arrayBuffer())).toEqual(pdfBytes());
    expect(await activities()).toMatchObject([
      { kind: 'mail-received', detail: expect.stringContaining('Dienstag') },
    ]);
    expect(await dovecot.count()).toBe(0);
  });

  test("Outlook's, Apple Mail's and a German reply lose their quotes too", async () => {
    const { mail, replies } = await written(server);
    await receive(
      replyTo(mail, '', {
        text: `Yes.\n\n________________________________\nFrom: ${mail.from.text}\nSent: Tuesday\nSubject: Hi\n\n${mail.text}`,
      }),
      replyTo(mail, '', {
        text: undefined,
        html: `<div>Yes.</div><div><br><blockquote type="cite">On 5 Jan 2027, at 09:12, Noor wrote:<br>Does Tuesday suit you?</blockquote></div>`,
      }),
      replyTo(mail, '', {
        text: 'Yes.\n\nAm 05.01.2027 um 09:12 schrieb Tidewater Labs:\n> Does Tuesday suit you?',
      }),
    );
    expect((await replies()).map(({ text }) => text)).toEqual(['Yes.', 'Yes.', 'Yes.']);
  });

  test("own words that look like a quote stay, and so do an HTML reply's text and its pictures", async () => {
    const { mail, replies } = await written(server);
    const own = [
      'Hi,\n\nOn Monday you wrote:\n"Pay is 50k"\nI had expected 60k.',
      'My details:\n______________________________\nPhone: 123\nI accept.',
    ];
    const picture = (name, padding) => ({
      filename: name,
      cid: name,
      content: Buffer.concat([PNG_BYTES, Buffer.alloc(padding)]),
    });
    await receive(
      ...own.map((text) => replyTo(mail, '', { text })),
      replyTo(mail, '', {
        text: undefined,
        html: '<p>Tuesday works.</p><blockquote>Does Tuesday suit you?</blockquote>',
        attachments: [
          { filename: 'work.pdf', content: pdfBytes() },
          picture('logo.png', 0),
          picture('diploma.png', 30_000),
        ],
      }),
    );
    const [first, second, third] = await replies();
    expect([first, second].map(({ text }) => text.replace(/\n+/g, '\n'))).toEqual(
      own.map((text) => text.replace(/\n+/g, '\n')),
    );
    expect([third.text, third.files.map(({ name }) => name).sort()]).toEqual([
      'Tuesday works.',
      ['diploma.png', 'work.pdf'],
    ]);
  });

  test("a quoted link loses its token, so that nobody answers in the candidate's name", async () => {
    const { mail, replies } = await written(server);
    await receive(
      replyTo(mail, '', {
        text: 'Is this it? https://jobs.example/application#fhl_1-2.offer.2027-01-01.a_B-c',
      }),
    );
    expect(await replies()).toMatchObject([{ text: 'Is this it? https://jobs.example/application#' }]);
  });

  test('the token decides where a reply belongs, and never the From line', async () => {
    const [{ mail, replies, seeker }, other] = [await written(server), await written(server)];
    const forged = mail.replyTo.text.replace(/.@/, (end) => (end[0] === 'a' ? 'b@' : 'a@'));
    await receive(
      replyTo(mail, 'Forged', { to: forged }),
      replyTo(mail, 'Bare', { to: REPLY_ADDRESS }),
      replyTo(other.mail, 'From elsewhere', {
        from: seeker.email,
        to: other.mail.replyTo.text.toUpperCase(),
      }),
    );

    expect(await replies()).toEqual([]);
    expect(await other.replies()).toMatchObject([
      { userId: other.seeker.id, text: 'From elsewhere', remark: expect.stringContaining(seeker.email) },
    ]);
    expect([await unfiled(), await dovecot.count()]).toEqual([{ 'no-token': 1, 'wrong-token': 1 }, 2]);
  });

  test('an automatic reply starts no mail, and a bounce is shown at its message', async () => {
    const { owner, chatId, mail, replies, activities } = await written(server);
    await server.drain();
    const sent = server.mailbox.received.length;
    await receive(replyTo(mail, 'I am away.', { headers: { 'Auto-Submitted': 'auto-replied' } }));
    await pass(server, 700, owner);
    expect([
      await replies(),
      server.mailbox.received.slice(sent).filter(({ recipients }) => recipients.includes(owner.email)),
    ]).toEqual([[], []]);

    const report = (action) =>
      [
        `From: MAILER-DAEMON@mx.example.com\r\nTo: ${mail.replyTo.text}\r\nMessage-ID: <${action}@mx.example.com>\r\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\r\n`,
        `Content-Type: message/delivery-status\r\n\r\nAction: ${action}\r\nDiagnostic-Code: smtp; 550 5.1.1 No such\r\n user\r\n`,
        `Content-Type: text/rfc822-headers\r\n\r\nMessage-ID: ${mail.messageId}\r\n\r\n--b--`,
      ].join('\r\n--b\r\n');
    await receive(report('delayed'), report('failed'));
    expect((await owner.listMessages({ chatId })).messages).toMatchObject([
      { bounce: '550 5.1.1 No such user' },
    ]);
    expect((await activities()).map(({ kind }) => kind)).toEqual(['mail-received', 'mail-bounced']);
    await server.mailbox.next(owner.email, /did not arrive/);
  });

  test('an oversized reply is named to both sides', async () => {
    const { seeker, mail, replies } = await written(server);
    await receive(
      `From: ${seeker.email}\r\nTo: ${mail.replyTo.text}\r\n\r\n${`${'x'.repeat(998)}\r\n`.repeat(26_500)}`,
    );

    expect(await replies()).toMatchObject([
      { text: '', remark: expect.stringContaining('larger than 25 MB') },
    ]);
    expect((await server.mailbox.next(seeker.email, /too large/)).headers.get('auto-submitted')).toBe(
      'auto-generated',
    );
  });

  test('while the mailbox is down the operator is told, and afterwards nothing is missing', async () => {
    const { owner, mail, replies } = await written(server);
    const operator = await server.seeker();
    await addOperator(server.context, operator.email);
    await dovecot.deliver(await replyTo(mail, 'Still here.'));
    await dovecot.stop();
    for (const seconds of [16, 1000, 16]) await pass(server, seconds, operator, owner);
    expect((await operator.getMailbox()).mailbox).toMatchObject({
      failingSince: expect.any(String),
      problem: expect.stringContaining('ECONNREFUSED'),
    });
    expect(server.mailbox.to(operator.email, /cannot be read/)).toHaveLength(1);

    await dovecot.start();
    await server.skip(16);
    expect([await replies(), (await operator.getMailbox()).mailbox.problem]).toMatchObject([
      [{ text: 'Still here.' }],
      null,
    ]);
    expect(server.logs.join()).not.toContain('replies:secret');
  });
});

test('a kill while the mailbox is read loses and doubles no reply', async () => {
  const installation = await createInstallation(dovecot.settings);
  onTestFinished(installation.remove);
  let running = await farhireServe(installation.settings);
  const settings = { ...installation.settings, PORT: new URL(running.url).port };
  const server = { url: running.url, mailbox: installation.mailbox };
  const { mail, replies } = await written({ ...server, ...peopleOf(server) });
  const texts = Array.from({ length: 24 }, (_reply, index) => `Reply ${index}`);
  await running.stop();
  await dovecot.deliver(...(await Promise.all(texts.map((text) => replyTo(mail, text)))));
  // The lease of a killed process would hold the task for a minute.
  const makeDue = () =>
    inspect(settings, ({ db }) =>
      db.updateTable('outbox').set({ runAt: '2000' }).where('kind', '=', 'read-mailbox').execute(),
    );

  for (const filed of [2, 9, texts.length]) {
    await makeDue();
    running = await farhireServe(settings);
    await expect
      .poll(async () => (await replies()).length, { interval: 5, timeout: 60_000 })
      .toBeGreaterThanOrEqual(filed);
    if (filed < texts.length) await running.stop('SIGKILL');
  }
  expect((await replies()).map(({ text }) => text)).toEqual(texts);
  await running.stop();
});
