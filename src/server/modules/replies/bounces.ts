import { DAY_SECONDS } from '../../../core/domain/calendar.js';
import { fullName } from '../../../core/domain/text.js';
import { type Context, inTransaction } from '../../context.js';
import type { Letter } from '../../platform/mail/letter.js';
import { countUse, type RateLimit } from '../../platform/rate-counters.js';
import { type ApplicationRow, lockApplication, recordActivity, tellManagers } from '../applications/index.js';
import { markBounced } from '../chat/index.js';
import { oneLineOf } from './mail-kinds.js';

const NOTICES: RateLimit = { what: 'bounce notices', max: 1, perSeconds: DAY_SECONDS };

/** Shows it in the history and at the message, and tells the managers once a day. */
export async function noteBounce(
  tx: Context,
  application: ApplicationRow,
  cause: string,
  messageIds: string[],
): Promise<void> {
  const reason = cause || 'The mail came back.';
  await recordActivity(tx, application, 'mail-bounced', null, reason);
  for (const id of messageIds) await markBounced(tx, application, id, reason);
  if (application.withdrawnAt || (await countUse(tx, NOTICES, application.id)).used > NOTICES.max) return;
  const news = `A mail to ${fullName(application)} did not arrive`;
  await tellManagers(tx, application, {
    subject: news,
    heading: 'A mail did not arrive',
    paragraphs: [`${news} at ${application.email}. Their mail server says:`, reason],
  });
}

export function noteRefusedMail(
  context: Context,
  { about, messageId }: Letter,
  cause: string,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const application = about?.isToApplicant && (await lockApplication(tx, about.applicationId));
    if (application) await noteBounce(tx, application, oneLineOf(cause), messageId ? [messageId] : []);
  });
}
