import { useState } from 'react';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import { MAX_DECISION_SIZE } from '../../../core/domain/decisions.js';

export interface Selection {
  /** Only those who are listed, so that a decision never reaches someone out of sight. */
  chosen: Applicant[];
  has: (id: string) => boolean;
  /** With `isRange`, also all between this one and the one that was toggled last. */
  toggle: (id: string, isRange: boolean) => void;
  selectAll: () => void;
  clear: () => void;
}

/** It starts empty whenever `listKey` changes. */
export function useSelection(shown: Applicant[], listKey: string): Selection {
  const empty = { listKey, ids: new Set<string>(), lastId: '' };
  const [state, setState] = useState(empty);
  if (state.listKey !== listKey) setState(empty);
  const listed = shown.map(({ id }) => id);
  const keep = (ids: string[], lastId = ''): void =>
    setState({ listKey, ids: new Set(ids.slice(0, MAX_DECISION_SIZE)), lastId });

  return {
    chosen: shown.filter(({ id }) => state.ids.has(id)),
    has: (id) => state.ids.has(id),
    toggle(id, isRange) {
      const ends = [listed.indexOf(id), listed.indexOf(state.lastId)];
      const toggled = new Set(
        isRange && !ends.includes(-1) ? listed.slice(Math.min(...ends), Math.max(...ends) + 1) : [id],
      );
      keep(
        listed.filter((other) => (toggled.has(other) ? !state.ids.has(id) : state.ids.has(other))),
        id,
      );
    },
    selectAll: () => keep(listed),
    clear: () => keep([]),
  };
}
