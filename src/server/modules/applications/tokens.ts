import { addDays, dayIn } from '../../../core/domain/calendar.js';
import { TRACKER_PATH } from '../../../core/domain/paths.js';
import type { Context } from '../../context.js';
import type { LinkCaller } from '../../http/handler.js';
import { isSameSecret, sign } from '../../platform/secret.js';
import { refuseSuspended } from '../accounts/index.js';
import type { ApplicationRow } from './tables.js';

// Both kinds of token name an application and sign its address, so they end when that changes or is erased.

export const LINK_TOKEN_PREFIX = 'fhl_';
export const LINK_DAYS = 90;
const ID_DIGITS = 25;
const SIGNATURE_DIGITS = 16;

type Addressee = Pick<ApplicationRow, 'id' | 'email'>;
export type LinkScope = 'track' | 'offer';

function findApplication({ db }: Context, id: string): Promise<ApplicationRow | undefined> {
  return db.selectFrom('applications').selectAll().where('id', '=', id).executeTakeFirst();
}

function linkToken(context: Context, { id, email }: Addressee, scope: string, lastDay: string): string {
  return `${LINK_TOKEN_PREFIX}${id}.${scope}.${lastDay}.${sign(context.secret, 'application-link', id, email, scope, lastDay)}`;
}

/** It opens the application's tracker without signing in. The token is a fragment, which no server or log is sent. */
export function trackerUrl(context: Context, application: Addressee, scope: LinkScope = 'track'): string {
  return `${context.publicUrl}${TRACKER_PATH}#${linkToken(context, application, scope, addDays(dayIn(context.now(), 'UTC'), LINK_DAYS))}`;
}

/** A reply may quote the candidate's link, with which a manager could answer an offer in their name. */
export function withoutLinkTokens(text: string): string {
  return text.replace(new RegExp(String.raw`${LINK_TOKEN_PREFIX}[\w.-]+`, 'g'), '');
}

export async function callerOfLink(context: Context, token: string): Promise<LinkCaller | null> {
  const [id = '', scope = '', lastDay = ''] = token.slice(LINK_TOKEN_PREFIX.length).split('.');
  const application = await findApplication(context, id);
  if (!application || application.withdrawnAt || lastDay < dayIn(context.now(), 'UTC')) return null;
  if (!isSameSecret(token, linkToken(context, application, scope, lastDay))) return null;
  await refuseSuspended(context, application.userId);
  return { kind: 'link', userId: application.userId, applicationId: id, opensOffers: scope === 'offer' };
}

function base36(hex: string, digits: number): string {
  return BigInt(`0x${hex}`).toString(36).padStart(digits, '0').slice(-digits);
}

/** Short and in one case, because it stands in a mail address. */
function replyToken(context: Context, { id, email }: Addressee): string {
  const signature = Buffer.from(sign(context.secret, 'reply', id, email), 'base64url').toString('hex');
  return base36(id.replaceAll('-', ''), ID_DIGITS) + base36(signature, SIGNATURE_DIGITS);
}

/** Undefined where this server reads no replies. */
export function replyAddressOf(context: Context, application: Addressee): string | undefined {
  return context.config.REPLY_ADDRESS?.replace('@', `+${replyToken(context, application)}@`);
}

/** What looks like the token of a reply address in this text. */
export function replyTokensIn(text: string): string[] {
  return [...text.toLowerCase().matchAll(/\+([a-z\d]{41})@/g)].map(([, token = '']) => token);
}

export async function applicationOfReplyToken(
  context: Context,
  token: string,
): Promise<ApplicationRow | undefined> {
  const number = [...token.slice(0, ID_DIGITS)].reduce(
    (sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)),
    0n,
  );
  const id = number
    .toString(16)
    .padStart(32, '0')
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const application = await findApplication(context, id);
  return application && isSameSecret(token, replyToken(context, application)) ? application : undefined;
}
