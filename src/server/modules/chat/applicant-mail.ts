import { SEEKER_PATHS } from '../../../core/domain/paths.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { applicantFrame, type ApplicationRow, makeAware } from '../applications/index.js';
import { readSummary } from '../jobs/index.js';
import { wantsMail } from '../profiles/index.js';
import { attachmentsOf, selectMessages } from './read-messages.js';
import type { ChatRow } from './tables.js';

/** Someone who wrote on the site this lately is likely still there, and gets the mail only if they don't read the message. */
const PRESENT_SECONDS = 120;

export const mailMessageTask: Task<{ messageId: string; applicationId: string; skipsRead: boolean }> = {
  kind: 'mail-message',
  run: (context, { messageId, applicationId, skipsRead }) =>
    inTransaction(context, async (tx) => {
      const message = await selectMessages(tx).where('id', '=', messageId).executeTakeFirst();
      const application = await tx.db
        .selectFrom('applications')
        .selectAll()
        .where('id', '=', applicationId)
        .executeTakeFirst();
      if (!message || !application || !(await wantsMail(tx, application.userId, 'messages'))) return;
      const own = await tx.db
        .selectFrom('chatSides')
        .select('readSeq')
        .where('chatId', '=', message.chatId)
        .where('side', '=', 'seeker')
        .executeTakeFirstOrThrow();
      if (skipsRead && own.readSeq >= message.seq) return;

      const job = await readSummary(tx, application.jobId);
      const frame = await applicantFrame(tx, application, job);
      const { message: words, invite, unread } = mailLanguage(application.language).words;
      const chatLink = {
        label: unread.action,
        url: `${tx.publicUrl}${SEEKER_PATHS.messages}?chat=${message.chatId}`,
      };
      const letter: Letter = {
        ...frame,
        messageId,
        subject: words.subject(job.company.name, job.title),
        heading: message.senderName ? invite.sender(message.senderName, job.company.name) : job.company.name,
        paragraphs: message.text ? [message.text] : [],
        attachments: (await attachmentsOf(tx, [messageId])).map(({ id, name, contentType }) => ({
          id,
          name,
          contentType,
        })),
        // With a reply address, answering the mail is the way. Without one, the chat is.
        action: frame.replyTo && !application.isSent ? undefined : chatLink,
        footnote: frame.replyTo ? words.replyHint : words.noReplyHint,
      };
      await queueMail(tx, letter, { uniqueKey: `message:${messageId}` });
    }),
};

export async function mailToApplicant(
  tx: Context,
  chat: ChatRow,
  application: ApplicationRow,
  messageId: string,
): Promise<void> {
  await makeAware(tx, application);
  const latest = await tx.db
    .selectFrom('messages')
    .select(['createdAt', 'isByMail'])
    .where('chatId', '=', chat.id)
    .where('side', '=', 'seeker')
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  const isPresent = latest?.isByMail === 0 && latest.createdAt > timestamp(tx, -PRESENT_SECONDS);
  await enqueue(
    tx,
    mailMessageTask,
    { messageId, applicationId: application.id, skipsRead: isPresent },
    { delaySeconds: isPresent ? PRESENT_SECONDS : 0 },
  );
}
