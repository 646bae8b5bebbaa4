import type { WebSocket } from 'ws';
import { CLOSE_CODES, type SocketEvent, type SocketEvents } from '../../../core/contract/socket.js';

export const MAX_UNSENT_BYTES: number = 512 * 1024;

/** A socket whose first frame proved a full session. */
export interface Connection {
  socket: WebSocket;
  userId: string;
  sessionId: string;
}

/** Drops a peer that has stopped reading. A close frame would only queue behind the rest. */
export function dropIfBehind(socket: WebSocket): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
}

export function send<Event extends SocketEvent>(
  socket: WebSocket,
  event: Event,
  data: SocketEvents[Event],
): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.send(JSON.stringify({ event, data }));
  dropIfBehind(socket);
}

const REASONS: Record<keyof typeof CLOSE_CODES, string> = {
  asked: 'Disconnected.',
  shuttingDown: 'The server is shutting down.',
  fault: 'The server failed. Connect again.',
  badFrame: 'Send JSON with an action, starting with auth.',
  unauthenticated: 'The token is not good, or its session has ended.',
  forbidden: 'This session may not listen to that user.',
  tooLate: 'No auth frame came in time.',
  tooMany: 'This account has too many open sockets.',
};

export function close(socket: WebSocket, why: keyof typeof CLOSE_CODES): void {
  socket.close(CLOSE_CODES[why], REASONS[why]);
}
