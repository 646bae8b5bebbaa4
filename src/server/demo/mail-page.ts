import type { FastifyInstance } from 'fastify';
import type { Context } from '../context.js';
import { type Html, markup } from '../platform/html.js';
import type { OutgoingMail } from '../platform/mail/mailer.js';
import { notFound } from '../refusal.js';

export const MAIL_PATH = '/demo/mail';

const SHOWN = 50;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

interface SentMail extends OutgoingMail {
  at: Date;
}

function entry({ to, subject, text, at, messageId }: SentMail): Html {
  const linked = text
    .split(/(https?:\/\/\S+)/)
    .map((part, index) => (index % 2 ? markup`<a href="${part}" target="_blank">${part}</a>` : part));
  return markup`<article>
<h2>${subject}</h2>
<small>To ${to} · ${at.toLocaleTimeString('en-GB')} · <a href="${MAIL_PATH}/${encodeURIComponent(messageId)}">See it as it was designed</a></small>
<p>${linked}</p>
</article>`;
}

function page(mails: SentMail[]): Html {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="refresh" content="4">
<title>Demo mail · Farhire</title>
<style>
body{max-width:680px;margin:32px auto;padding:0 16px;background:#f5f6f8;color:#191d24;font:15px/1.5 system-ui,sans-serif}
article{margin:16px 0;padding:16px 20px;border:1px solid #e1e4e9;border-radius:12px;background:#fff}
h1,h2{margin:0}h2{font-size:17px}small,main>p{color:#565f6c}a{color:#0b6b5d}
article p{margin:12px 0 0;white-space:pre-line;overflow-wrap:anywhere}
</style>
<main>
<h1>Demo mail</h1>
<p>The demo sends no real mail. What it would have sent since it started shows here, newest first.</p>
${mails.length > 0 ? mails.map(entry) : markup`<article>Nothing yet. Sign in or apply, and the code arrives here.</article>`}
</main>
</html>`;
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
  app.get(MAIL_PATH, (_request, response) => response.headers(headers).send(page(mails).markup));
  app.get<{ Params: { id: string } }>(`${MAIL_PATH}/:id`, (request, response) => {
    const mail = mails.find(({ messageId }) => messageId === request.params.id);
    if (!mail) throw notFound('mail');
    return response.headers(headers).send(mail.html);
  });
}
