import { useStore } from '@nanostores/react';
import { useEffect, useMemo, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import type { Api } from '../../../core/api/api-client.js';
import type { ListStore } from '../../../core/stores/list-store.js';
import { api, session } from '../../app/session.js';

const MAX_KEPT = 20;

const kept = new Map<string, unknown>();
session.onEnd(() => kept.clear());

function keep(key: string, store: unknown): void {
  kept.delete(key);
  kept.set(key, store);
  for (const old of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(old);
}

export interface KeptList<Store> {
  /** Until a new query has its answer, still the list before it. */
  store: Store;
  isOutdated: boolean;
}

/**
 * A list that Back finds as it was left, with every page that had been loaded. It is drawn in the
 * first render, which is what lets the router put the scroll position back. A null query waits.
 */
export function useKeptList<Item, Query, Reply>(
  name: string,
  create: (api: Api) => ListStore<Item, Query, Reply>,
  query: NoInfer<Query> | null,
): KeptList<ListStore<Item, Query, Reply>> {
  const queryText = JSON.stringify(query);
  const key = name + queryText;
  const cameBack = useNavigationType() === NavigationType.Pop;
  const wanted = useMemo(
    () => (cameBack && (kept.get(key) as ReturnType<typeof create> | undefined)) || create(api),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a new query asks for another list.
    [key],
  );

  useEffect(() => {
    const parsed = JSON.parse(queryText) as Query | null;
    if (!parsed) return;
    keep(key, wanted);
    if (wanted.$state.get().status !== 'succeeded') void wanted.load(parsed);
    return () => {
      if (wanted.$state.get().status === 'pending') wanted.reset();
    };
  }, [key, queryText, wanted]);

  const { status } = useStore(wanted.$state);
  const [store, setStore] = useState(wanted);
  if (store !== wanted && (status === 'succeeded' || status === 'failed')) setStore(wanted);
  return { store, isOutdated: store !== wanted };
}
