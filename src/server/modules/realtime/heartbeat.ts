import type { WebSocket } from 'ws';
import { type Context, timestamp } from '../../context.js';
import { close } from './connection.js';
import type { Hub } from './hub.js';

const SESSIONS_A_QUERY = 500;

/** Catches the sessions that end with no event here: by idling, or by another process's doing. */
async function closeEndedSessions(context: Context, hub: Hub): Promise<void> {
  const sessionIds = hub.sessionIds();
  for (let start = 0; start < sessionIds.length; start += SESSIONS_A_QUERY) {
    const batch = sessionIds.slice(start, start + SESSIONS_A_QUERY);
    const live = await context.db
      .selectFrom('sessions')
      .select('id')
      .where('id', 'in', batch)
      .where('expiresAt', '>', timestamp(context))
      .execute();
    const liveIds = new Set(live.map(({ id }) => id));
    for (const { socket } of batch.filter((id) => !liveIds.has(id)).flatMap(hub.ofSession))
      close(socket, 'unauthenticated');
  }
}

/** Pings every socket, and drops those that didn't answer the ping before. Returns how to stop. */
export function startHeartbeat(
  context: Context,
  hub: Hub,
  sockets: Set<WebSocket>,
  everyMs: number,
): () => Promise<void> {
  const unanswered = new WeakSet<WebSocket>();
  let checking: Promise<void> | null = null;

  const beating = setInterval(() => {
    for (const socket of sockets) {
      if (unanswered.has(socket)) socket.terminate();
      else {
        unanswered.add(socket);
        socket.once('pong', () => unanswered.delete(socket)).ping();
      }
    }
    checking ??= closeEndedSessions(context, hub)
      .catch((error: unknown) => context.log.warn({ err: error }, "The sockets' sessions cannot be read"))
      .finally(() => (checking = null));
  }, everyMs).unref();

  return async () => {
    clearInterval(beating);
    await checking;
  };
}
