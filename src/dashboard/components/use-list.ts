import { useEffect, useState } from 'react';
import type { Api } from '../../core/api/api-client.js';
import { api } from '../app/session.js';

interface Loadable<Query> {
  load: (query: Query) => Promise<void>;
  reset: () => void;
}

/** A list store that lives as long as the screen, so logging out leaves nothing behind. It follows the query. */
export function useList<Query, Store extends Loadable<Query>>(
  create: (api: Api) => Store & Loadable<Query>,
  query: NoInfer<Query>,
): Store {
  const [store] = useState(() => create(api));
  // Compared as text, so that the caller may write the query in place.
  const queryText = JSON.stringify(query);
  useEffect(() => void store.load(JSON.parse(queryText) as Query), [store, queryText]);
  useEffect(() => store.reset, [store]);
  return store;
}
