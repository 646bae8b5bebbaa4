import type { FastifyInstance, FastifyRequest } from 'fastify';
import { createTransport } from 'nodemailer';
import type { Context } from '../context.js';
import { receiveMail } from '../modules/replies/index.js';
import { type Html, markup } from '../platform/html.js';
import type { OutgoingMail } from '../platform/mail/mailer.js';
import { notFound } from '../refusal.js';

export const MAIL_PATH = '/demo/mail';

const SHOWN = 50;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

interface SentMail extends OutgoingMail {
  at: Date;
}

function entry({ to, subject, text, at, messageId, replyTo, attachments = [], icalEvent }: SentMail): Html {
  const path = `${MAIL_PATH}/${encodeURIComponent(messageId)}`;
  const enclosed = [
    ...attachments.map(({ filename }) => filename),
    ...(icalEvent ? ['a calendar event'] : []),
  ].join(', ');
  const linked = text
    .split(/(https?:\/\/\S+)/)
    .map((part, index) => (index % 2 ? markup`<a href="${part}" target="_blank">${part}</a>` : part));
  return markup`<article>
<h2>${subject}</h2>
<small>To ${to} · ${at.toLocaleTimeString('en-GB')} · <a href="${path}">See it as it was designed</a>${replyTo && markup` · <a href="${path}/reply">Reply</a>`}${enclosed && ` · With ${enclosed}`}</small>
<p>${linked}</p>
</article>`;
}

function page(content: Html, isLive = false): Html {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8"><meta name="viewport" content="width=device-width">${isLive && markup`<meta http-equiv="refresh" content="4">`}
<title>Demo mail · Farhire</title>
<style>
body{max-width:680px;margin:32px auto;padding:0 16px;background:#f5f6f8;color:#191d24;font:15px/1.5 system-ui,sans-serif}
article{margin:16px 0;padding:16px 20px;border:1px solid #e1e4e9;border-radius:12px;background:#fff}
h1,h2{margin:0}h2{font-size:17px}small,main>p{color:#565f6c}a{color:#0b6b5d}
article p{margin:12px 0 0;white-space:pre-line;overflow-wrap:anywhere}
textarea{display:block;box-sizing:border-box;width:100%;margin:6px 0 12px;padding:10px;border:1px solid #8a93a0;border-radius:8px;font:inherit}
button{padding:9px 18px;border:0;border-radius:8px;background:#0b6b5d;color:#fff;font:inherit;font-weight:600}
</style>
<main>
<h1>Demo mail</h1>
${content}
</main>
</html>`;
}

function listPage(mails: SentMail[]): Html {
  const list = markup`<p>The demo sends no real mail. What it would have sent since it started shows here, newest first.</p>
${mails.length > 0 ? mails.map(entry) : markup`<article>Nothing yet. Sign in or apply, and the code arrives here.</article>`}`;
  return page(list, true);
}

function replyPage(mail: SentMail): Html {
  return page(markup`<article><form method="post">
<label>Reply as ${mail.to}<textarea name="text" rows="5" required autofocus></textarea></label>
<button>Send reply</button> <a href="${MAIL_PATH}">Back to the mail</a>
</form></article>${entry(mail)}`);
}

/** Written as a mail program would, so that it takes the way of a real reply. */
async function replySource({ to, replyTo, subject, text }: SentMail, reply: string): Promise<Buffer> {
  const transport = createTransport({ streamTransport: true, buffer: true });
  const { message } = await transport.sendMail({
    from: to,
    to: replyTo,
    subject: `Re: ${subject}`,
    text: `${reply}\n\n${text.replace(/^/gm, '> ')}`,
  });
  return message as Buffer;
}

export function addMailPage(app: FastifyInstance, context: Context): void {
  const { mailer } = context;
  let mails: SentMail[] = [];
  context.mailer = {
    ...mailer,
    async send(mail) {
      await mailer.send(mail);
      mails = [{ ...mail, at: new Date() }, ...mails].slice(0, SHOWN);
    },
  };

  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': POLICY,
    'Cache-Control': 'no-store',
  };
  app.get(MAIL_PATH, (_request, response) => response.headers(headers).send(listPage(mails).markup));
  const named = ({ params }: FastifyRequest): SentMail => {
    const mail = mails.find(({ messageId }) => messageId === (params as { id: string }).id);
    if (!mail) throw notFound('mail');
    return mail;
  };
  app.get(`${MAIL_PATH}/:id`, (request, response) => response.headers(headers).send(named(request).html));
  app.get(`${MAIL_PATH}/:id/reply`, (request, response) =>
    response.headers(headers).send(replyPage(named(request)).markup),
  );
  void app.register((scope, _options, done) => {
    scope.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (_request, body, parsed) => parsed(null, body),
    );
    scope.post<{ Body: string }>(`${MAIL_PATH}/:id/reply`, async (request, response) => {
      const outcome = await receiveMail(
        context,
        await replySource(named(request), new URLSearchParams(request.body).get('text') ?? ''),
      );
      const news =
        outcome === 'filed'
          ? "Your reply is in the company's chat, and in the applicant's history."
          : `Your reply was not passed on (${outcome}).`;
      return response
        .headers(headers)
        .send(page(markup`<article>${news} <a href="${MAIL_PATH}">Back to the mail</a></article>`).markup);
    });
    done();
  });
}
