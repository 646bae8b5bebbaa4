import type { SocketEvent } from '../contract/socket.js';
import type { Realtime } from './realtime.js';

const COALESCE_MS = 150;

/** Calls `refresh` after any of the events and after every connect, once for a burst. Returns how to stop. */
export function onChange(
  realtime: Pick<Realtime, 'on'>,
  events: readonly SocketEvent[],
  refresh: () => unknown,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const schedule = (): void => {
    timer ??= setTimeout(() => {
      timer = undefined;
      refresh();
    }, COALESCE_MS);
  };
  const subscriptions = ['ready' as const, ...events].map((event) => realtime.on(event, schedule));
  return () => {
    clearTimeout(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
  };
}
