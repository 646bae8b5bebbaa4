import { Readable } from 'node:stream';
import type { ParsedMail } from 'mailparser';
import { MAX_ATTACHMENTS } from '../../../core/contract/hiring-vocabulary.js';
import { MAX_MESSAGE_LENGTH } from '../../../core/contract/limits.js';
import type { Context } from '../../context.js';
import { runWorker } from '../../platform/run-worker.js';
import { Refusal } from '../../refusal.js';
import { type ApplicationRow, withoutLinkTokens } from '../applications/index.js';
import { storeUpload } from '../files/index.js';
import { oneLineOf, storableText } from './mail-kinds.js';

const MAX_READ_LENGTH = 100_000;
const UNQUOTE_MS = 10_000;
/** An image within the text that is no larger is taken for a signature's logo. */
const MAX_LOGO_BYTES = 20_000;

export interface ReadReply {
  text: string;
  fileIds: string[];
  remarks: string[];
}

export interface ReplyBody {
  text: string;
  /** Counts where the mail has no plain text. */
  html: string;
  /** Each of our mails holds these. */
  ourSigns: string[];
}

/** Where the quoted part can't be told from the rest, all of it is kept. */
async function ownWordsOf({ publicUrl, config }: Context, mail: ParsedMail): Promise<string> {
  const text = (mail.text ?? '').slice(0, MAX_READ_LENGTH).trim();
  const html = text ? '' : (mail.html || '').slice(0, 10 * MAX_READ_LENGTH);
  if (!text && !html) return '';
  const body: ReplyBody = { text, html, ourSigns: [publicUrl, `via ${config.SITE_NAME}`] };
  const words = await runWorker<string>('own-words', body, UNQUOTE_MS).catch(
    () => text || html.replace(/<[^<>]*>/g, ' '),
  );
  return withoutLinkTokens(words.slice(0, MAX_READ_LENGTH));
}

/** Stores what the file rules allow, as the applicant's files, and names what they don't. */
export async function readReply(
  context: Context,
  mail: ParsedMail,
  { userId, email }: ApplicationRow,
): Promise<ReadReply> {
  const words = await ownWordsOf(context, mail);
  const reply: ReadReply = {
    text: storableText(words.slice(0, MAX_MESSAGE_LENGTH)),
    fileIds: [],
    remarks: [],
  };
  const from = mail.from?.value[0]?.address?.toLowerCase();
  if (from !== email)
    reply.remarks.push(
      `It was sent from ${from ? oneLineOf(from) : 'no address'}, not from the address of the application.`,
    );

  const keep = async (name: string, bytes: Buffer): Promise<void> => {
    try {
      if (reply.fileIds.length === MAX_ATTACHMENTS)
        throw new Refusal('too_large', `A message holds at most ${MAX_ATTACHMENTS} files.`);
      reply.fileIds.push(
        (await storeUpload(context, { ownerId: userId, siteId: null, name, content: Readable.from([bytes]) }))
          .id,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply.remarks.push(`“${oneLineOf(name)}” was left out. ${error.message}`);
    }
  };
  if (words.length > MAX_MESSAGE_LENGTH) {
    reply.remarks.push('It is too long for a message, so its text is attached.');
    await keep('Reply.txt', Buffer.from(words));
  }
  const attached = mail.attachments.filter(
    ({ related, size, contentType }) =>
      !(related && size <= MAX_LOGO_BYTES) && !/signature$/.test(contentType),
  );
  for (const { filename = 'Attachment', content } of attached.slice(0, 4 * MAX_ATTACHMENTS))
    await keep(filename, content);
  return reply;
}
