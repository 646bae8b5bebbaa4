import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import type { Registration } from './registrations.js';
import { createAccount, ensureAccount, type SignUp } from './users.js';

/** Voids every code, link and registration that waits for this address. */
export async function forgetAddress(tx: Context, email: string): Promise<void> {
  for (const table of ['mailedCodes', 'mailedLinks', 'registrations'] as const) {
    await tx.db.deleteFrom(table).where('email', '=', email).execute();
  }
}

/**
 * Returns the account of an address that has just been proved on our own pages.
 * Only the registration that the prover claimed takes effect, and only in a new account.
 */
export async function acceptProof(
  tx: Context,
  email: string,
  signUp: SignUp,
  claimed?: Registration,
): Promise<string> {
  await tx.db.deleteFrom('registrations').where('email', '=', email).execute();
  // One mail holds a link and a code, and using either spends both.
  await tx.db.deleteFrom('mailedCodes').where('email', '=', email).where('purpose', '=', 'sign-in').execute();
  await tx.db
    .deleteFrom('mailedLinks')
    .where('email', '=', email)
    .where('purpose', '!=', 'password-reset')
    .execute();

  const userId = claimed && (await createAccount(tx, email, fromJson(claimed.signUp)));
  if (!userId) return ensureAccount(tx, email, signUp);
  await tx.db.insertInto('passwords').values({ userId, hash: claimed.passwordHash }).execute();
  return userId;
}
