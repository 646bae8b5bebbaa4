import { randomInt } from 'node:crypto';
import { CODE_LENGTH } from '../../../core/contract/limits.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { Session } from '../../../core/contract/schemas/accounts.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import type { Client } from '../../http/handler.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { type RateLimit, refund, spend } from '../../platform/rate-counters.js';
import { isSameSecret, sign } from '../../platform/secret.js';
import { Refusal } from '../../refusal.js';
import { readUser } from '../profiles/read-user.js';
import { siteByKey } from '../sites/site-access.js';
import { openSession } from './sessions.js';
import { ensureAccount, personOf, readAccount, type SignUp } from './users.js';

const LIFETIME_MINUTES = 10;
const MAX_GUESSES = 5;
const SENDS_PER_ADDRESS: RateLimit = { what: 'codes for this address', max: 10, perSeconds: 3600 };
const SENDS_PER_CLIENT: RateLimit = { what: 'codes from this network', max: 60, perSeconds: 3600 };
const GUESSES_PER_ADDRESS: RateLimit = { what: 'wrong codes', max: 15, perSeconds: 3600, always: true };

function codeLetter(to: string, code: string, origin: string): Letter {
  const { host } = new URL(origin);
  return {
    to,
    subject: `${code} is your sign-in code`,
    heading: 'Your sign-in code',
    paragraphs: [`Type this code on ${host}. It works once, for ${LIFETIME_MINUTES} minutes.`],
    code,
    footnote: `Never type it on any site but ${host}, and tell it to nobody. If you didn't ask for it, ignore this email.`,
  };
}

function wrongCode(message: string): Refusal {
  return new Refusal('wrong_code', message, { code: message });
}

/** An address has one code at a time: a new one replaces the last. */
export async function sendLoginCode(
  context: Context,
  input: ParsedInput<'sendLoginCode'>,
  client: Client,
): Promise<void> {
  const { email, siteKey, ...wanted } = input;
  const site = siteKey === undefined ? null : await siteByKey(context, siteKey, client.origin);
  await spend(context, SENDS_PER_CLIENT, client.ip);
  await spend(context, SENDS_PER_ADDRESS, email);

  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  // A partner's script must not be able to give someone a role or a company.
  const signUp: SignUp = site ? { firstName: wanted.firstName, lastName: wanted.lastName } : wanted;
  const row = {
    hash: sign(context.secret, 'login-code', email, code),
    siteId: site?.id ?? null,
    origin: site ? client.origin : null,
    signUp: toJson(signUp),
    guesses: 0,
    expiresAt: timestamp(context, LIFETIME_MINUTES * 60),
  };
  await inTransaction(context, async (tx) => {
    await tx.db
      .insertInto('loginCodes')
      .values({ email, ...row })
      .onConflict((conflict) => conflict.column('email').doUpdateSet(row))
      .execute();
    await queueMail(tx, codeLetter(email, code, row.origin ?? tx.publicUrl));
  });
}

export async function verifyLoginCode(
  context: Context,
  input: ParsedInput<'verifyLoginCode'>,
  client: Client,
): Promise<Session> {
  const { email, code, siteKey } = input;
  const site = siteKey === undefined ? null : await siteByKey(context, siteKey, client.origin);
  await spend(context, GUESSES_PER_ADDRESS, email);

  // The guess is counted before it is looked at, so guesses that arrive at once can't outrun the limit.
  const sent = await context.db
    .updateTable('loginCodes')
    .set((eb) => ({ guesses: eb('guesses', '+', 1) }))
    .where('email', '=', email)
    .where('guesses', '<', MAX_GUESSES)
    .where('expiresAt', '>', timestamp(context))
    .returningAll()
    .executeTakeFirst();
  const noLongerGood = wrongCode('This code no longer works. Ask for a new one.');
  if (!sent) throw noLongerGood;
  const isForThisPage = !site || (sent.siteId === site.id && sent.origin === client.origin);
  if (!isForThisPage || !isSameSecret(sign(context.secret, 'login-code', email, code), sent.hash)) {
    throw wrongCode('That is not the code we sent. Check the newest email and try again.');
  }

  return inTransaction(context, async (tx) => {
    const { numDeletedRows } = await tx.db
      .deleteFrom('loginCodes')
      .where('email', '=', email)
      .where('hash', '=', sent.hash)
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw noLongerGood;
    await refund(tx, GUESSES_PER_ADDRESS, email);
    const userId = await ensureAccount(tx, email, fromJson(sent.signUp));
    const tokens = await openSession(tx, {
      userId,
      siteId: sent.siteId,
      origin: sent.origin,
      userAgent: client.userAgent,
    });
    return {
      ...tokens,
      user: sent.siteId ? personOf(await readAccount(tx, userId)) : await readUser(tx, userId),
    };
  });
}
