import type { SocketAction, SocketEvent } from '../contract/socket.js';

const QUIET_MS = 25_000;
const ANSWER_MS = 10_000;

export type Socket = Pick<
  WebSocket,
  'send' | 'close' | 'readyState' | 'onopen' | 'onmessage' | 'onclose' | 'onerror'
>;

export interface Frame {
  event: SocketEvent;
  data: unknown;
}

export interface LineOptions {
  socket: Socket;
  token: string;
  onFrame: (frame: Frame) => void;
  /** Called once, with no code where the server fell silent. */
  onLost: (code?: number) => void;
}

/** One socket, from its auth frame until it is lost. */
export interface Line {
  /** Asks for a sign of life now. */
  probe: () => void;
  hangUp: (userId: string) => void;
}

function parseFrame(text: unknown): Frame | null {
  try {
    return JSON.parse(text as string) as Frame | null;
  } catch {
    return null;
  }
}

/** A page sees no ping frames, and a dead connection can look open for minutes, so it pings by itself. */
export function openLine({ socket, token, onFrame, onLost }: LineOptions): Line {
  let timer = setTimeout(lose, ANSWER_MS);
  let isAwaitingAnswer = true;

  function send(action: SocketAction): void {
    if (socket.readyState === 1) socket.send(JSON.stringify(action));
  }

  function drop(): void {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose(code?: number): void {
    drop();
    onLost(code);
  }

  function probe(): void {
    if (isAwaitingAnswer) return;
    isAwaitingAnswer = true;
    clearTimeout(timer);
    timer = setTimeout(lose, ANSWER_MS);
    send({ action: 'ping' });
  }

  socket.onopen = () => send({ action: 'auth', token });
  socket.onclose = ({ code }) => lose(code);
  // A close always follows, and outside a browser an unheard error is thrown.
  socket.onerror = () => undefined;
  socket.onmessage = ({ data }) => {
    isAwaitingAnswer = false;
    clearTimeout(timer);
    timer = setTimeout(probe, QUIET_MS);
    const frame = parseFrame(data);
    if (frame) onFrame(frame);
  };

  return {
    probe,
    hangUp(userId) {
      send({ action: 'disconnect', userID: userId });
      drop();
    },
  };
}
