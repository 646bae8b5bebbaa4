import { randomUUID } from 'node:crypto';
import { calls } from '../../core/contract/calls.js';
import type { CallName, Input, Reply } from '../../core/contract/route.js';
import { DAY_MS } from '../../core/domain/calendar.js';
import type { Context } from '../context.js';
import { handlers } from '../handlers.js';
import type { Caller } from '../http/handler.js';
import { parseInput } from '../http/parse-input.js';
import { viewerOf } from '../modules/companies/index.js';

export interface Actor {
  userId: string;
  /** Makes a call as this person, on a day in the past, and through a site where one is given. */
  call: <Name extends CallName>(
    name: Name,
    input: Input<Name>,
    options?: { daysAgo?: number; siteId?: string },
  ) => Promise<Reply<Name>>;
}

/** The demo's data goes through the real handlers, so it obeys every rule that real data does. */
export async function actorFor(context: Context, userId: string): Promise<Actor> {
  const viewer = await viewerOf(context, userId);
  const origin = context.publicUrl;
  return {
    userId,
    call(name, input, { daysAgo = 0, siteId } = {}) {
      const session = { userId, sessionId: 'demo' };
      const caller: Caller = siteId
        ? { ...session, kind: 'site', siteId, origin }
        : { ...session, kind: 'user', ...viewer };
      const handle = handlers[name] as (call: object) => Promise<Reply<typeof name>>;
      return handle({
        context: { ...context, now: () => new Date(Date.now() - daysAgo * DAY_MS) },
        input: parseInput(calls[name].input, input),
        caller,
        client: { ip: '127.0.0.1', origin, userAgent: randomUUID() },
      });
    },
  };
}
