import type { ParsedInput } from '../../../core/contract/route.js';
import { announce, type Context, inTransaction } from '../../context.js';
import type { Client, UserCaller } from '../../http/handler.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { invalid, Refusal } from '../../refusal.js';
import {
  accountIdOf,
  adoptContacts,
  lockAccount,
  readAccount,
  saveAccountDetails,
} from '../accounts/index.js';
import { readdressApplications } from '../applications/index.js';
import { requireFreshProof } from './fresh-proof.js';
import { limitSending } from './mailbox/address-limits.js';
import { addressChangedLetter, addressTakenLetter, newAddressLetter } from './mailbox/letters.js';
import { forgetAddress } from './mailbox/mailbox-proof.js';
import { checkCode, issueCode, spendCode } from './mailbox/mailed-codes.js';
import { endSessionsOf } from './sessions/sessions.js';

const PER_ACCOUNT: RateLimit = { what: 'new addresses', max: 10, perSeconds: 3600 };

export async function sendAddressCode(
  context: Context,
  email: string,
  caller: UserCaller,
  client: Client,
): Promise<void> {
  await requireFreshProof(context, caller);
  const holderId = await accountIdOf(context, email);
  if (holderId === caller.userId) throw invalid({ email: 'This is your address already.' });
  await spend(context, PER_ACCOUNT, caller.userId);
  await limitSending(context, client, email);

  await inTransaction(context, async (tx) => {
    // A taken address gets a code too, never sent, so that a wrong guess gets the same reply as for a free address.
    const code = await issueCode(tx, { email, purpose: 'new-address', sessionId: caller.sessionId });
    await queueMail(
      tx,
      holderId ? addressTakenLetter(email) : newAddressLetter(email, { code, origin: tx.publicUrl }),
    );
  });
}

/** The code is bound to the session that gave a fresh proof for it. */
export async function changeAddress(
  context: Context,
  { email, code }: ParsedInput<'changeAddress'>,
  { userId, sessionId }: UserCaller,
  client: Client,
): Promise<void> {
  const sent = await checkCode(context, { email, purpose: 'new-address', sessionId }, code, client);
  await inTransaction(context, async (tx) => {
    await lockAccount(tx, userId);
    await spendCode(tx, sent);
    if (await accountIdOf(tx, email))
      throw new Refusal('conflict', 'This address has an account of its own by now.');

    const former = (await readAccount(tx, userId)).email;
    await saveAccountDetails(tx, userId, { email });
    await readdressApplications(tx, userId, email);
    await adoptContacts(tx, userId, email);
    // Whoever gets the former mailbox next, and its Google account, must not get this account with it.
    await tx.db.deleteFrom('googleIdentities').where('userId', '=', userId).execute();
    await forgetAddress(tx, former);
    await forgetAddress(tx, email);
    await endSessionsOf(tx, userId, sessionId);
    await tx.db.updateTable('sessions').set({ provedAt: null }).where('id', '=', sessionId).execute();
    announce(tx, 'user.updated', { userId });
    await queueMail(tx, addressChangedLetter(former, email));
  });
}
