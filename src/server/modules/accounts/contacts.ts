import { randomUUID } from 'node:crypto';
import type { Person } from '../../../core/contract/schemas/profiles.js';
import { type Context, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { setOf } from '../../platform/database/text-filter.js';

// A contact stands for someone whom one company added by their address. It gives that person's applications and chat
// an id, and is no account: nobody can sign in to it, and nothing finds it by the address.

/** Returns the id of the company's contact with this address, which is created where there is none. */
export async function ensureContact(
  tx: Context,
  companyId: string,
  { email, firstName, lastName }: Omit<Person, 'id'>,
): Promise<string> {
  const { id } = await tx.db
    .insertInto('users')
    .values({
      id: randomUUID(),
      email: `${companyId} ${email}`,
      contactEmail: email,
      firstName,
      lastName,
      prefersContract: 0,
      createdAt: timestamp(tx),
    })
    .onConflict((conflict) => conflict.column('email').doUpdateSet({ contactEmail: email }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Call it once the account has proved its address: what companies hold under that address becomes the account's. */
export async function adoptContacts(tx: Context, userId: string, email: string): Promise<void> {
  const contacts = tx.db.selectFrom('users').select('id').where('contactEmail', '=', email).orderBy('id');
  for (const { id } of await locked(tx, contacts).execute()) {
    for (const part of tx.parts) await part.onContactAdopted?.(tx, id, userId);
    await eraseIdleContacts(tx, [id]);
  }
}

/** Erases those of these that are contacts without an application. Their chats go with them. */
export async function eraseIdleContacts(tx: Context, ids: string[]): Promise<void> {
  const contacts = tx.db
    .selectFrom('users')
    .select('id')
    .where('id', 'in', setOf(tx.engine, ids))
    .where('contactEmail', 'is not', null);
  for (const { id } of await locked(tx, contacts.orderBy('id')).execute())
    if (!(await tx.ask.hasApplications(tx, id)))
      await tx.db.deleteFrom('users').where('id', '=', id).execute();
}
