import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';
import type { Context } from '../../context.js';
import { brandOf } from '../brand.js';
import { containing } from '../database/like.js';
import { enqueue, PermanentFailure, type QueueOptions, type Task } from '../outbox/task.js';
import { type Letter, letterHtml, letterText } from './letter.js';
import { type OutgoingMail, SMTP_CONNECTIONS } from './mailer.js';
import { mailDomainOf, senderOf } from './sender.js';

function headersOf({ unsubscribeUrl, returnPath, messageId }: Letter): Record<string, string> {
  return {
    ...(unsubscribeUrl && {
      'List-Unsubscribe': `<${unsubscribeUrl}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    }),
    // RFC 3834, and Exchange's own header: a machine should not answer a machine.
    ...(returnPath && { 'X-Auto-Response-Suppress': 'OOF, AutoReply' }),
    ...(returnPath && !messageId && { 'Auto-Submitted': 'auto-generated' }),
  };
}

async function outgoingOf(context: Context, letter: Letter, id: string): Promise<OutgoingMail> {
  const { to, subject, replyTo, returnPath, attachments = [] } = letter;
  const [domain, site] = [mailDomainOf(context.publicUrl), await brandOf(context)];
  return {
    ...{ to, subject, replyTo },
    from: senderOf(context.config, domain, letter),
    envelope: returnPath ? { from: returnPath, to } : undefined,
    text: letterText(letter, site),
    html: letterHtml(letter, site),
    // The same at every attempt, so that a mailbox can drop a second copy.
    messageId: `<${letter.messageId ?? id}@${domain}>`,
    headers: headersOf(letter),
    icalEvent: letter.calendar,
    attachments: await Promise.all(
      attachments.map(async ({ id: fileId, name, contentType }) => ({
        filename: name,
        contentType,
        content: await buffer(await context.files.read(fileId)),
      })),
    ),
  };
}

export const sendMailTask: Task<Letter> = {
  kind: 'mail',
  // Urgent mail has half of the connections to itself.
  lanes: { inAll: SMTP_CONNECTIONS, perOwner: SMTP_CONNECTIONS / 2 },
  async run(context, letter, id) {
    try {
      await context.mailer.send(await outgoingOf(context, letter, id));
    } catch (error) {
      if (error instanceof PermanentFailure)
        for (const part of context.parts) await part.onMailRefused?.(context, letter, error.message);
      throw error;
    }
  },
};

export function queueMail(context: Context, letter: Letter, options?: QueueOptions): Promise<void> {
  const owner = letter.code || letter.isUrgent ? 'urgent' : '';
  return enqueue(context, sendMailTask, letter, { ...options, owner });
}

async function forgetMailWith(context: Context, field: string, values: string[]): Promise<void> {
  const patterns = values.map(
    (value) => sql`payload like ${containing(`"${field}":${JSON.stringify(value)}`)} escape '!'`,
  );
  if (values.length > 0)
    await context.db
      .deleteFrom('outbox')
      .where('kind', '=', sendMailTask.kind)
      .where(sql<boolean>`(${sql.join(patterns, sql` or `)})`)
      .execute();
}

/** Drops the mail to an address that still waits or has failed. */
export function forgetMailTo(context: Context, address: string): Promise<void> {
  return forgetMailWith(context, 'to', [address]);
}

export function forgetMailAbout(context: Context, applicationIds: string[]): Promise<void> {
  return forgetMailWith(context, 'applicationId', applicationIds);
}
