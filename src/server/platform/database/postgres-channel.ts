import pg from 'pg';
import type { Logger } from 'pino';

const CHANNEL = 'farhire_events';
const RETRY_MS = 500;
const TIMEOUT_MS = 10_000;

export interface ChannelListeners {
  onText: (text: string) => void;
  /** Whatever was sent while the connection was away is gone. */
  onReconnected: () => void;
}

export interface Channel {
  /** Drops the text while the connection is away. */
  send: (text: string) => Promise<void>;
  close: () => Promise<void>;
}

/** LISTEN and NOTIFY on a connection of their own, which comes back by itself. */
export async function openChannel(
  connectionString: string,
  log: Logger,
  { onText, onReconnected }: ChannelListeners,
): Promise<Channel> {
  let current: pg.Client | null = null;
  let retry: NodeJS.Timeout | undefined;
  let reconnecting: Promise<void> | undefined;
  let isClosed = false;

  async function connect(): Promise<void> {
    const client = new pg.Client({
      connectionString,
      application_name: 'farhire events',
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
    });
    client.on('error', (error) => lose(client, error));
    client.on('notification', ({ payload = '' }) => onText(payload));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    current = client;
  }

  function reconnectSoon(): void {
    if (isClosed) return;
    retry = setTimeout(() => {
      reconnecting = connect().then(() => {
        log.info('Events cross processes again');
        onReconnected();
      }, reconnectSoon);
    }, RETRY_MS);
  }

  function lose(client: pg.Client, error: unknown): void {
    if (client !== current) return;
    current = null;
    log.warn({ err: error }, 'The connection for events was lost');
    void client.end();
    reconnectSoon();
  }

  await connect();
  return {
    async send(text) {
      const client = current;
      await client?.query('select pg_notify($1, $2)', [CHANNEL, text]).catch((error) => lose(client, error));
    },
    async close() {
      isClosed = true;
      clearTimeout(retry);
      await reconnecting;
      await current?.end();
    },
  };
}
