import { SearchX } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { SearchField } from '../../../ui/jobs/search-field.js';
import { Checkbox } from '../../../ui/primitives/choices.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { row } from '../../../ui/styles/layout.js';

const TYPING_PAUSE_MS = 200;

interface Finder {
  query: { query: string; only?: 'suspended' };
  controls: ReactElement;
  nothingFound: ReactElement;
}

export function useFinder(things: string, placeholder: string): Finder {
  const [typed, setTyped] = useState('');
  const [query, setQuery] = useState('');
  const [isOnlySuspended, setOnlySuspended] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setQuery, TYPING_PAUSE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);

  return {
    query: { query, only: isOnlySuspended ? 'suspended' : undefined },
    controls: (
      <div className={row(4)} role="search">
        <SearchField label={`Find ${things}`} placeholder={placeholder} value={typed} onChange={setTyped} />
        <Checkbox label="Suspended only" value={isOnlySuspended} onChange={setOnlySuspended} />
      </div>
    ),
    nothingFound: (
      <EmptyState
        icon={SearchX}
        title={`No ${isOnlySuspended ? 'suspended ' : ''}${things} ${query ? 'match' : 'to show'}`}
      />
    ),
  };
}
