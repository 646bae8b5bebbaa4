import { useStore } from '@nanostores/react';
import { useSyncExternalStore } from 'react';
import { realtime } from '../../app/realtime.js';

function onNetworkChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** The browser knows of a lost network well before the socket does. */
export function useIsOffline(): boolean {
  const hasNetwork = useSyncExternalStore(onNetworkChange, () => navigator.onLine);
  return useStore(realtime.$status) === 'reconnecting' || !hasNetwork;
}
