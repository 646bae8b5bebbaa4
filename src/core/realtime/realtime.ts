import { atom, type ReadableAtom } from 'nanostores';
import type { TokenSource } from '../api/with-session.js';
import { CLOSE_CODES, SOCKET_PATH, type SocketEvent, type SocketEvents } from '../contract/socket.js';
import { backoffMs } from './backoff.js';
import { type Frame, type Line, openLine, type Socket } from './line.js';

export type RealtimeStatus = 'closed' | 'connecting' | 'open' | 'reconnecting';

export interface RealtimeOptions {
  /** The API's base in full, such as `https://jobs.example.com/api`. */
  base: string;
  createSocket: (url: string) => Socket;
  tokens: Pick<TokenSource, 'refresh'> & { accessToken: () => string | null };
}

export interface Realtime {
  $status: ReadableAtom<RealtimeStatus>;
  /** Connects, and keeps reconnecting until `close`. */
  open: (userId: string) => void;
  close: () => void;
  /** Call it when the network is back or the page wakes: it skips the wait, or checks the socket. */
  wake: () => void;
  /** Nothing is replayed. `ready` comes after every connect, and is the cue to fetch what was missed. */
  on: <Event extends SocketEvent>(event: Event, listener: (data: SocketEvents[Event]) => void) => () => void;
}

export function createRealtime({ base, createSocket, tokens }: RealtimeOptions): Realtime {
  const $status = atom<RealtimeStatus>('closed');
  const listeners = new Map<SocketEvent, Set<(data: never) => void>>();
  let openFor: { userId: string } | null = null;
  let line: Line | null = null;
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let isTokenRefused = false;

  function onFrame({ event, data }: Frame): void {
    if (event === 'ready') {
      failures = 0;
      $status.set('open');
    }
    for (const listener of [...(listeners.get(event) ?? [])]) listener(data as never);
  }

  function onLost(code?: number): void {
    line = null;
    if (code === CLOSE_CODES.forbidden) return close();
    isTokenRefused ||= code === CLOSE_CODES.unauthenticated;
    waiting = setTimeout(() => void connect(), backoffMs(failures++));
    $status.set('reconnecting');
  }

  async function connect(): Promise<void> {
    clearTimeout(waiting);
    waiting = undefined;
    const opening = openFor;
    const isRenewed = !isTokenRefused || (await tokens.refresh().then(Boolean, () => false));
    if (!opening || opening !== openFor) return;
    const token = tokens.accessToken();
    if (token === null) return close();
    if (!isRenewed) return onLost();

    isTokenRefused = false;
    const url = `${base.replace(/^http/, 'ws')}${SOCKET_PATH}?userID=${opening.userId}`;
    line = openLine({ socket: createSocket(url), token, onFrame, onLost });
  }

  function close(): void {
    if (openFor) line?.hangUp(openFor.userId);
    clearTimeout(waiting);
    [openFor, line, waiting, failures, isTokenRefused] = [null, null, undefined, 0, false];
    $status.set('closed');
  }

  return {
    $status,
    close,
    open(userId) {
      if (openFor?.userId === userId) return;
      close();
      openFor = { userId };
      $status.set('connecting');
      void connect();
    },
    wake() {
      if (waiting === undefined) line?.probe();
      else void connect();
    },
    on(event, listener) {
      const subscribed = listeners.get(event) ?? new Set();
      listeners.set(event, subscribed.add(listener));
      return () => void subscribed.delete(listener);
    },
  };
}
