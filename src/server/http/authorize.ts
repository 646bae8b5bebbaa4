import type { Route } from '../../core/contract/route.js';
import type { Context } from '../context.js';
import { callerOf } from '../modules/accounts/sessions.js';
import { siteById } from '../modules/sites/site-access.js';
import { Refusal } from '../refusal.js';
import type { Caller, Client } from './handler.js';

/** Finds who is calling, and refuses everyone whom the route doesn't list. */
export async function authorize(
  context: Context,
  { access }: Route,
  authorization: string | undefined,
  client: Client,
): Promise<Caller | null> {
  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  const isOpen = access.includes('visitor');
  if (isOpen && (!token || access.length === 1)) return null;

  const caller = token ? await callerOf(context, token) : null;
  if (!caller) throw new Refusal('unauthenticated', 'Sign in to do this.');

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
  if (isOpen) return null;
  throw new Refusal(
    'forbidden',
    caller.kind === 'site'
      ? 'A session made on a partner site cannot do this.'
      : 'Your account may not do this.',
  );
}
