import type { Route } from '../../core/contract/route.js';
import type { Context, Reader } from '../context.js';
import { isOperator } from '../modules/accounts/index.js';
import { callerOfLink, LINK_TOKEN_PREFIX } from '../modules/applications/index.js';
import { callerOfKey, SECRET_KEY_PREFIX } from '../modules/company-api/index.js';
import { callerOf } from '../modules/sign-in/index.js';
import { siteById } from '../modules/sites/index.js';
import { Refusal } from '../refusal.js';
import type { Caller, Client, KeyCaller, LinkCaller } from './handler.js';

const NOT_FOR = {
  user: 'Your account may not do this.',
  site: 'A session made on a partner site cannot do this.',
  key: 'A secret key cannot do this.',
  link: 'A link from a mail cannot do this.',
};

export function readerOf(caller: Caller | KeyCaller | LinkCaller): Reader {
  if (caller.kind === 'link') return { id: LINK_TOKEN_PREFIX + caller.applicationId };
  if (caller.kind === 'key') return { id: caller.keyId };
  return { id: caller.sessionId, ...(caller.kind === 'site' && { siteId: caller.siteId }) };
}

export function bearerToken(authorization = ''): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}

/** Finds who is calling, and refuses everyone whom the route doesn't list. */
export async function authorize(
  context: Context,
  { access }: Route,
  authorization: string | undefined,
  client: Client,
): Promise<Caller | KeyCaller | LinkCaller | null> {
  const token = bearerToken(authorization);
  const isOpen = access.includes('visitor');
  if (isOpen && (!token || access.length === 1)) return null;

  const identify = token?.startsWith(SECRET_KEY_PREFIX)
    ? callerOfKey
    : token?.startsWith(LINK_TOKEN_PREFIX)
      ? callerOfLink
      : callerOf;
  const caller = token ? await identify(context, token) : null;
  if (!caller)
    throw new Refusal(
      'unauthenticated',
      access.includes('key') ? 'Send a secret key that has not been revoked.' : 'Sign in to do this.',
    );

  if ((caller.kind === 'key' || caller.kind === 'link') && access.includes(caller.kind)) return caller;
  if (caller.kind === 'site' && access.includes('site')) {
    if (caller.origin !== client.origin)
      throw new Refusal('origin_not_allowed', 'This session belongs to another site.');
    await siteById(context, caller.siteId, client.origin);
    return caller;
  }
  if (
    caller.kind === 'user' &&
    (access.includes('user') || (access.includes('employer') && caller.companyId))
  )
    return caller;
  if (caller.kind === 'user' && access.includes('admin') && caller.companyId) {
    if (caller.isAdmin) return caller;
    throw new Refusal('forbidden', 'Only an admin of your company can do this.');
  }
  if (caller.kind === 'user' && access.includes('operator') && (await isOperator(context, caller.userId)))
    return caller;
  if (isOpen) return null;
  throw new Refusal('forbidden', NOT_FOR[caller.kind]);
}
