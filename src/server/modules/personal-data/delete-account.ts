import { type Context, inTransaction } from '../../context.js';
import type { UserCaller } from '../../http/handler.js';
import { forgetMailTo, queueMail } from '../../platform/mail/send-mail.js';
import { Refusal } from '../../refusal.js';
import { eraseAccount, lockAccount, readAccount } from '../accounts/index.js';
import { announceErasure } from '../applications/index.js';
import { lockMembership, membersOf } from '../companies/index.js';
import { filesOfPerson, removeUnusedFiles } from '../files/index.js';
import { requireFreshProof } from '../sign-in/index.js';
import { closeCompany } from './close-company.js';

async function settleCompany(tx: Context, userId: string): Promise<void> {
  const membership = await lockMembership(tx, userId);
  if (membership?.role !== 'owner') return;
  if ((await membersOf(tx, membership.companyId)).length > 1)
    throw new Refusal(
      'conflict',
      `Hand ${membership.companyName} over to a colleague before you delete your account.`,
    );
  await closeCompany(tx, membership.companyId);
}

export function deleteAccount(context: Context, caller: UserCaller): Promise<void> {
  const { userId } = caller;
  return inTransaction(context, async (tx) => {
    await lockAccount(tx, userId);
    await requireFreshProof(tx, caller);
    const { email } = await readAccount(tx, userId);
    await settleCompany(tx, userId);

    const files = await filesOfPerson(tx, userId);
    await announceErasure(tx, 'userId', [userId]);
    await forgetMailTo(tx, email);
    await eraseAccount(tx, userId);
    await removeUnusedFiles(
      tx,
      files.map(({ id }) => id),
    );
    await queueMail(tx, {
      to: email,
      subject: `Your ${tx.config.SITE_NAME} account was deleted`,
      heading: 'Your account was deleted',
      paragraphs: [
        'Your profile, applications and files are erased. You can start again with this address at any time.',
      ],
    });
  });
}
