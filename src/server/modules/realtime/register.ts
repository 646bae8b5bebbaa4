import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { MAX_SOCKET_FRAME_BYTES } from '../../../core/contract/limits.js';
import { SOCKET_PATH } from '../../../core/contract/socket.js';
import type { Context } from '../../context.js';
import { admit } from './admit.js';
import { close } from './connection.js';
import { startHeartbeat } from './heartbeat.js';
import { createHub } from './hub.js';
import { startRelay } from './relay.js';

const TIMING = { authTimeoutMs: 10_000, heartbeatMs: 30_000 };
/** A peer that never answers a close frame holds up a shutdown for no longer than this. */
const CLOSE_TIMEOUT_MS = 2000;

export async function registerRealtime(
  app: FastifyInstance,
  context: Context,
  { authTimeoutMs, heartbeatMs }: typeof TIMING = TIMING,
): Promise<void> {
  const options = { maxPayload: MAX_SOCKET_FRAME_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  await app.register(websocket, {
    options,
    // The library has already begun to close, with a code that names the peer's fault.
    errorHandler: (error) => context.log.debug({ err: error }, 'A socket failed'),
    async preClose() {
      await Promise.all([stopRelay(), stopHeartbeat()]);
      for (const socket of app.websocketServer.clients) close(socket, 'shuttingDown');
      app.websocketServer.close();
    },
  });

  const hub = createHub();
  const stopRelay = startRelay(context, hub);
  const stopHeartbeat = startHeartbeat(context, hub, app.websocketServer.clients, heartbeatMs);
  // Connecting again proves each session anew, and `ready` has each client fetch what it missed.
  context.events.subscribe('events.missed', () => {
    for (const socket of app.websocketServer.clients) close(socket, 'fault');
  });

  app.get<{ Querystring: { userID?: unknown } }>(
    `/api${SOCKET_PATH}`,
    { websocket: true },
    (socket, request) => admit(context, hub, { socket, claimedId: request.query.userID, authTimeoutMs }),
  );
}
