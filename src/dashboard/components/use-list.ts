import { useEffect, useMemo } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import type { Api } from '../../core/api/api-client.js';
import type { LoadingStatus } from '../../core/stores/loading-status.js';
import { $lostRights } from '../app/former-companies.js';
import { api, session } from '../app/session.js';

const MAX_CACHED = 20;

interface Loadable<Query> {
  $state: { get: () => { status: LoadingStatus } };
  load: (query: Query) => Promise<void>;
  reset: () => void;
}

/** Stores by their cache keys, the least recently shown first. */
const cached = new Map<string, unknown>();
const loadedQueries = new WeakMap<object, string>();

session.onEnd(() => cached.clear());
$lostRights.listen(() => cached.clear());

function cache(key: string, store: unknown): void {
  cached.delete(key);
  cached.set(key, store);
  for (const old of [...cached.keys()].slice(0, -MAX_CACHED)) cached.delete(old);
}

/**
 * A list store that follows the query; a null query waits. It lives as long as the screen, unless it has a `cacheKey`.
 * Back then finds it with every loaded page in the first render, which lets the router restore the scroll position.
 */
export function useList<Query, Store extends Loadable<Query>>(
  create: (api: Api) => Store & Loadable<Query>,
  query: NoInfer<Query> | null,
  cacheKey = '',
): Store {
  const cameBack = useNavigationType() === NavigationType.Pop;
  const store = useMemo(
    () => (cameBack && (cached.get(cacheKey) as Store | undefined)) || create(api),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a new key asks for another store.
    [cacheKey],
  );

  // Compared as text, so that the caller may write the query in place.
  const queryText = query === null ? null : JSON.stringify(query);
  useEffect(() => {
    if (queryText === null) return;
    if (loadedQueries.get(store) === queryText && store.$state.get().status === 'succeeded') return;
    loadedQueries.set(store, queryText);
    void store.load(JSON.parse(queryText) as Query);
  }, [store, queryText]);

  useEffect(() => {
    if (!cacheKey) return store.reset;
    cache(cacheKey, store);
    return () => {
      if (store.$state.get().status === 'pending') store.reset();
    };
  }, [store, cacheKey]);

  return store;
}
