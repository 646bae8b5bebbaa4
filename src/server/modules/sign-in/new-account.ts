import type { UserType } from '../../../core/contract/vocabulary.js';
import { fullName } from '../../../core/domain/text.js';
import type { Context } from '../../context.js';
import { notFound } from '../../refusal.js';
import { accountIdOf, adoptContacts, insertAccount } from '../accounts/index.js';
import { createCompany } from '../companies/index.js';

/** What a new account starts with. It changes nothing in one that exists. */
export interface SignUp {
  firstName?: string;
  lastName?: string;
  type?: UserType;
  companyName?: string;
  googleAdLead?: string;
  facebookAdLead?: string;
}

/** Returns the new account's id, or null where the address already has one. */
export async function createAccount(tx: Context, email: string, signUp: SignUp): Promise<string | null> {
  const { firstName = '', lastName = '', type, companyName, googleAdLead, facebookAdLead } = signUp;
  const prefersContract = type === 'contractor' ? 1 : 0;
  const userId = await insertAccount(tx, {
    email,
    firstName,
    lastName,
    prefersContract,
    googleAdLead,
    facebookAdLead,
  });
  if (userId) await adoptContacts(tx, userId, email);
  if (userId && type === 'employer')
    await createCompany(
      tx,
      userId,
      companyName ?? (fullName({ firstName, lastName }) || email.replace(/.*@/, '')),
    );
  return userId;
}

/** Returns the id of the address's account, which is created where there is none. */
export async function ensureAccount(tx: Context, email: string, signUp: SignUp): Promise<string> {
  const createdId = await createAccount(tx, email, signUp);
  if (createdId) return createdId;
  const userId = await accountIdOf(tx, email);
  if (!userId) throw notFound('account');
  await adoptContacts(tx, userId, email);
  return userId;
}
