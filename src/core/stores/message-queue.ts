import { atom, type ReadableAtom } from 'nanostores';
import type { Api } from '../api/api-client.js';
import { type ApiError, asApiError } from '../api/api-error.js';
import { sendMessage } from '../contract/routes/chat.js';
import type { Message } from '../contract/schemas/chat.js';
import { randomId } from '../domain/random-id.js';
import { backoffMs } from '../realtime/backoff.js';
import { type KeyValueStorage, readJson } from '../session/storage.js';

export const UNSENT_KEY = 'unsentMessages';
/** A request on a connection that died can hang for minutes, and hold up all behind it. */
const SEND_TIMEOUT_MS = 20_000;

export interface UnsentMessage {
  clientId: string;
  userId: string;
  chatId: string;
  text: string;
  files?: { id: string; name: string }[];
  /** The application that it is about. */
  applicationId?: string;
  /** Why the server turned it down. Such a message waits for its writer, and the others go past it. */
  refusal?: string;
}

export interface MessageQueueOptions {
  api: Api;
  storage: KeyValueStorage;
  userId: () => string | undefined;
}

export interface MessageQueue {
  $unsent: ReadableAtom<UnsentMessage[]>;
  /** The latest message to have gone out. It is set before that one leaves `$unsent`. */
  $sent: ReadableAtom<Message | null>;
  send: (chatId: string, text: string, more?: Pick<UnsentMessage, 'files' | 'applicationId'>) => void;
  /** Sends what waits, oldest first and one at a time. */
  flush: () => Promise<void>;
  retry: (clientId: string) => void;
  discard: (clientId: string) => void;
  clear: () => void;
}

function mayPass({ status }: ApiError): boolean {
  return status === 0 || status === 401 || status === 408 || status === 429 || status >= 500;
}

/** The queue is in storage, so it outlives a reload. Tabs may send the same message: its `clientId` makes that one. */
export function createMessageQueue({ api, storage, userId }: MessageQueueOptions): MessageQueue {
  const $unsent = atom<UnsentMessage[]>([]);
  const $sent = atom<Message | null>(null);
  let flushing: Promise<void> | null = null;
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function read(): UnsentMessage[] {
    const stored = readJson(storage, UNSENT_KEY);
    const all = Array.isArray(stored) ? (stored as UnsentMessage[]) : [];
    return all.filter((message) => message.userId === userId());
  }

  function write(unsent: UnsentMessage[]): void {
    if (unsent.length > 0) storage.setItem(UNSENT_KEY, JSON.stringify(unsent));
    else storage.removeItem(UNSENT_KEY);
    $unsent.set(unsent);
  }

  const discard = (clientId: string): void => write(read().filter((held) => held.clientId !== clientId));
  const setRefusal = (clientId: string, refusal?: string): void =>
    write(read().map((held) => (held.clientId === clientId ? { ...held, refusal } : held)));
  const next = (): UnsentMessage | undefined => read().find(({ refusal }) => !refusal);

  async function sendAll(): Promise<void> {
    for (let unsent = next(); unsent; unsent = next()) {
      const { chatId, text, clientId, applicationId, files } = unsent;
      const fileIds = files?.map(({ id }) => id);
      try {
        const signal = AbortSignal.timeout(SEND_TIMEOUT_MS);
        $sent.set(
          (await api.call(sendMessage, { chatId, text, clientId, applicationId, fileIds }, { signal }))
            .message,
        );
        failures = 0;
        discard(clientId);
      } catch (caught) {
        const error = asApiError(caught);
        if (mayPass(error)) {
          waiting = setTimeout(() => void flush(), backoffMs(failures++));
          return;
        }
        setRefusal(clientId, error.message);
      }
    }
  }

  function flush(): Promise<void> {
    clearTimeout(waiting);
    $unsent.set(read());
    // With nothing to send no run starts, so a message added in the same turn can't slip behind a finished one.
    if (next()) flushing ??= sendAll().finally(() => (flushing = null));
    return flushing ?? Promise.resolve();
  }

  return {
    $unsent,
    $sent,
    flush,
    discard,
    send(chatId, text, more) {
      const writerId = userId();
      if (!writerId) return;
      write([...read(), { clientId: randomId(), userId: writerId, chatId, text, ...more }]);
      void flush();
    },
    retry(clientId) {
      setRefusal(clientId);
      void flush();
    },
    clear() {
      clearTimeout(waiting);
      write([]);
      $sent.set(null);
    },
  };
}
