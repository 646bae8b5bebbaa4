import type { Chat, ChatSide } from '../../../core/contract/schemas/chat.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../platform/outbox/task.js';
import { readAccount } from '../accounts/index.js';
import { languageOfSeeker } from '../applications/index.js';
import { membersOf } from '../companies/index.js';
import { wantsMail } from '../profiles/index.js';
import { readListedChats } from './read-chats.js';
import type { ChatRow } from './tables.js';

/** Long enough for someone who is at their desk to read a message first. */
export const UNREAD_MAIL_SECONDS: number = 10 * 60;
const MAX_CHATS_A_MAIL = 100;

/** A seeker, or a company. */
interface Inbox {
  side: ChatSide;
  ownerId: string;
}

function unreadLetter(
  context: Context,
  to: string,
  side: ChatSide,
  chats: Chat[],
  language: LanguageCode,
): Letter {
  const words = mailLanguage(language).words.unread;
  const page = `${context.publicUrl}/${side === 'company' ? 'employer' : 'jobseeker'}/messages`;
  const items = chats.map(({ id, company, seeker, unreadCount, lastMessage }) => ({
    title: (side === 'company' ? seeker.name : company.name) || 'A candidate',
    detail: lastMessage?.text && lastMessage.side !== side ? lastMessage.text : words.heading(unreadCount),
    url: `${page}?chat=${id}`,
  }));
  const total = chats.reduce((sum, { unreadCount }) => sum + unreadCount, 0);
  const heading = words.heading(total);
  const only = items.length === 1 ? items[0] : undefined;
  return {
    to,
    language,
    company: only && side !== 'company' ? chats[0]?.company : undefined,
    subject: only ? words.from(heading, only.title) : words.inChats(heading, items.length),
    heading,
    paragraphs: [],
    items,
    action: { label: words.action, url: only?.url ?? page },
    footnote: words.footnote,
  };
}

/** Takes every waiting chat, once one has waited long enough, so that they share a mail. */
async function claimWaitingChats(tx: Context, { side, ownerId }: Inbox): Promise<string[]> {
  const waiting = await tx.db
    .selectFrom('chats')
    .innerJoin('chatSides', 'chatId', 'id')
    .select(['id', 'unreadSince'])
    .where(side === 'company' ? 'companyId' : 'seekerId', '=', ownerId)
    .where('side', '=', side)
    .where('unreadSince', 'is not', null)
    .where('mailedAt', 'is', null)
    .orderBy('unreadSince')
    .limit(MAX_CHATS_A_MAIL)
    .execute();
  const longest = waiting[0]?.unreadSince;
  if (!longest || longest > timestamp(tx, -UNREAD_MAIL_SECONDS)) return [];
  const claimed = await tx.db
    .updateTable('chatSides')
    .set({ mailedAt: timestamp(tx) })
    .where(
      'chatId',
      'in',
      waiting.map(({ id }) => id),
    )
    .where('side', '=', side)
    .where('unreadSince', 'is not', null)
    .where('mailedAt', 'is', null)
    .returning('chatId')
    .execute();
  return claimed.map(({ chatId }) => chatId);
}

export const mailUnreadTask: Task<Inbox> = {
  kind: 'mail-unread-messages',
  run: (context, inbox) =>
    inTransaction(context, async (tx) => {
      const { side, ownerId } = inbox;
      const chatIds = await claimWaitingChats(tx, inbox);
      if (chatIds.length === 0) return;
      const readers =
        side === 'company'
          ? await membersOf(tx, ownerId)
          : [
              {
                userId: ownerId,
                companyId: null,
                isAdmin: false,
                email: (await readAccount(tx, ownerId)).email,
              },
            ];
      const language = side === 'company' ? 'en' : await languageOfSeeker(tx, ownerId);

      for (const { email, ...reader } of readers) {
        if (!(await wantsMail(tx, reader.userId, 'messages'))) continue;
        const listed = await readListedChats(tx, reader, chatIds);
        const unread = listed.filter(
          (chat) => chat.side === side && chat.unreadCount > 0 && !chat.hasBlocked,
        );
        if (unread.length > 0) await queueMail(tx, unreadLetter(tx, email, side, unread, language));
      }
    }),
};

/** Only the first of a run of unread messages starts the wait for a mail. */
export async function noteUnread(tx: Context, chat: ChatRow, side: ChatSide): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('chatSides')
    .set({ unreadSince: timestamp(tx) })
    .where((eb) => eb.and({ chatId: chat.id, side }))
    .where('unreadSince', 'is', null)
    .executeTakeFirst();
  if (!numUpdatedRows) return;
  const ownerId = side === 'company' ? chat.companyId : chat.seekerId;
  await enqueue(tx, mailUnreadTask, { side, ownerId }, { delaySeconds: UNREAD_MAIL_SECONDS });
}
