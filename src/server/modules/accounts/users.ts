import { randomUUID } from 'node:crypto';
import type { Person } from '../../../core/contract/schemas/profiles.js';
import type { UserType } from '../../../core/contract/vocabulary.js';
import { fullName } from '../../../core/domain/text.js';
import { type Context, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { notFound } from '../../refusal.js';
import { createCompany } from '../companies/membership.js';

/** What a new account starts with. It changes nothing in one that exists. */
export interface SignUp {
  firstName?: string;
  lastName?: string;
  type?: UserType;
  companyName?: string;
  googleAdLead?: string;
  facebookAdLead?: string;
}

export interface Account extends Person {
  prefersContract: boolean;
}

export async function readAccount(context: Context, userId: string): Promise<Account> {
  const row = await context.db.selectFrom('users').selectAll().where('id', '=', userId).executeTakeFirst();
  if (!row) throw notFound('account');
  return { ...personOf(row), prefersContract: row.prefersContract === 1 };
}

export function personOf({ id, email, firstName, lastName }: Person): Person {
  return { id, email, firstName, lastName };
}

export async function accountIdOf(context: Context, email: string): Promise<string | null> {
  const row = await context.db.selectFrom('users').select('id').where('email', '=', email).executeTakeFirst();
  return row?.id ?? null;
}

/** Makes one person's concurrent requests take turns, until the transaction ends. */
export async function lockAccount(tx: Context, userId: string): Promise<void> {
  await locked(tx, tx.db.selectFrom('users').select('id').where('id', '=', userId)).execute();
}

/** Returns the new account's id, or null where the address already has one. */
export async function createAccount(tx: Context, email: string, signUp: SignUp): Promise<string | null> {
  const { firstName = '', lastName = '', type, companyName, googleAdLead, facebookAdLead } = signUp;
  const created = await tx.db
    .insertInto('users')
    .values({
      id: randomUUID(),
      email,
      firstName,
      lastName,
      prefersContract: type === 'contractor' ? 1 : 0,
      googleAdLead,
      facebookAdLead,
      createdAt: timestamp(tx),
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created) return null;

  if (type === 'employer') {
    await createCompany(
      tx,
      created.id,
      companyName ?? (fullName({ firstName, lastName }) || email.replace(/.*@/, '')),
    );
  }
  return created.id;
}

/** Returns the id of the address's account, which is created where there is none. */
export async function ensureAccount(tx: Context, email: string, signUp: SignUp): Promise<string> {
  const userId = (await createAccount(tx, email, signUp)) ?? (await accountIdOf(tx, email));
  if (!userId) throw notFound('account');
  return userId;
}
