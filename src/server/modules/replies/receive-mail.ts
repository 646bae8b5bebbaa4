import { type ParsedMail, simpleParser } from 'mailparser';
import { MAX_REPLY_BYTES } from '../../../core/contract/hiring-vocabulary.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { megabytes } from '../../http/errors.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { sha256 } from '../../platform/secret.js';
import { Refusal } from '../../refusal.js';
import {
  applicantFrame,
  applicationOfReplyToken,
  type ApplicationRow,
  readApplication,
  recordActivity,
  replyTokensIn,
  withoutLinkTokens,
} from '../applications/index.js';
import { fileMailedReply } from '../chat/index.js';
import { removeUnusedFiles } from '../files/index.js';
import { readSummary } from '../jobs/index.js';
import { noteBounce } from './bounces.js';
import { deliveryReportIn, isAutomatic, oneLineOf, recipientsOf } from './mail-kinds.js';
import { readReply, type ReadReply } from './read-reply.js';
import type { MailOutcome } from './tables.js';

const MAILS: RateLimit = { what: 'mails about one application', max: 30, perSeconds: 3600 };
const MAX_TOKENS = 10;
const MAX_HTML_LENGTH = 2 * 1024 * 1024;

/** Claims the mail for this transaction. False where it has been dealt with. */
async function claim(tx: Context, id: string, outcome: MailOutcome): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await tx.db
    .insertInto('receivedMails')
    .values({ id, outcome, createdAt: timestamp(tx) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}

/** Does `work` once for a mail, with the application as it then is. */
function settle(
  context: Context,
  id: string,
  outcome: MailOutcome,
  applicationId?: string,
  work?: (tx: Context, application: ApplicationRow) => Promise<void>,
): Promise<MailOutcome> {
  return inTransaction(context, async (tx) => {
    if ((await claim(tx, id, outcome)) && applicationId)
      await work?.(tx, await readApplication(tx, applicationId));
    return outcome;
  });
}

async function fileReply(
  tx: Context,
  application: ApplicationRow,
  { text, fileIds, remarks }: ReadReply,
): Promise<void> {
  const remark = remarks.join(' ') || (text || fileIds.length > 0 ? null : 'It holds no text of its own.');
  await fileMailedReply(tx, application, { text, remark }, fileIds);
  await recordActivity(tx, application, 'mail-received', null, oneLineOf(text) || remark);
}

/** Both sides hear of it. The mail to the applicant is marked as automatic, so nothing answers it in turn. */
async function noteTooLarge(tx: Context, application: ApplicationRow): Promise<void> {
  const limit = megabytes(MAX_REPLY_BYTES);
  await fileReply(tx, application, {
    text: '',
    fileIds: [],
    remarks: [`It is larger than ${limit}, so it was not read. Its sender has been asked for a smaller one.`],
  });
  const { tooLarge: words } = mailLanguage(application.language).words;
  const frame = await applicantFrame(tx, application, await readSummary(tx, application.jobId));
  await queueMail(tx, {
    ...frame,
    action: undefined,
    subject: words.heading,
    heading: words.heading,
    paragraphs: [words.text(limit)],
  });
}

async function applicationNamedIn(context: Context, tokens: string[]): Promise<ApplicationRow | undefined> {
  for (const token of [...new Set(tokens)].slice(0, MAX_TOKENS)) {
    const application = await applicationOfReplyToken(context, token);
    if (application) return application;
  }
  return undefined;
}

async function dealWith(
  context: Context,
  id: string,
  mail: ParsedMail,
  source: Buffer,
  isTooLarge: boolean,
): Promise<MailOutcome> {
  const raw = source.toString('latin1');
  const report = deliveryReportIn(mail, raw);
  // A report that went to the bare address still quotes the Reply-To of our mail.
  const tokens = replyTokensIn(`${recipientsOf(mail)} ${report ? raw : ''}`);
  const application = await applicationNamedIn(context, tokens);
  if (!application) return settle(context, id, tokens.length > 0 ? 'wrong-token' : 'no-token');
  await spend(context, MAILS, application.id);

  const file = (
    outcome: MailOutcome,
    work: (tx: Context, held: ApplicationRow) => Promise<void>,
  ): Promise<MailOutcome> => settle(context, id, outcome, application.id, work);
  if (report)
    return file(
      'filed',
      async (tx, held) =>
        void (report.failure !== null && (await noteBounce(tx, held, report.failure, report.messageIds))),
    );
  // It goes into the history only, which sends no mail.
  if (isAutomatic(mail))
    return file('filed', (tx, held) =>
      recordActivity(
        tx,
        held,
        'mail-received',
        null,
        `Automatic reply: ${oneLineOf(withoutLinkTokens(mail.text ?? mail.subject ?? ''))}`,
      ),
    );
  if (isTooLarge) return file('too-large', noteTooLarge);

  const reply = await readReply(context, mail, application);
  try {
    return await file('filed', (tx, held) => fileReply(tx, held, reply));
  } finally {
    await removeUnusedFiles(context, reply.fileIds);
  }
}

/** Deals with one mail, at most once. Of one that `isTooLarge`, the headers are enough. */
export async function receiveMail(
  context: Context,
  source: Buffer,
  isTooLarge = false,
): Promise<MailOutcome> {
  const options = {
    skipImageLinks: true,
    skipTextToHtml: true,
    skipTextLinks: true,
    keepDeliveryStatus: true,
    maxHtmlLengthToParse: MAX_HTML_LENGTH,
  };
  const mail = await simpleParser(source, options).catch(() => undefined);
  // A second delivery of a mail has other Received lines, and the same Message-ID.
  const id = sha256(mail?.messageId ? `${mail.messageId} ${replyTokensIn(recipientsOf(mail))[0]}` : source);
  const known = await context.db
    .selectFrom('receivedMails')
    .select('outcome')
    .where('id', '=', id)
    .executeTakeFirst();
  if (known) return known.outcome;
  if (!mail) return settle(context, id, 'unreadable');

  return dealWith(context, id, mail, source, isTooLarge).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.status >= 500) throw error;
    return settle(
      context,
      id,
      error.code === 'rate_limited' ? 'too-many' : error.code === 'not_found' ? 'wrong-token' : 'blocked',
    );
  });
}
