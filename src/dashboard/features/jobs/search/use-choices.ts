import { useLocation, useNavigate } from 'react-router';
import { choicesIn, type SearchChoices, searchUrlOf } from '../../../../core/domain/job-search-url.js';
import { inLanguage } from '../../../../core/domain/public-paths.js';
import { useVisit } from '../../../../ui/public/visit.js';
import type { ChangeChoices } from '../../../../ui/search/filter-words.js';

/** The search, kept in the address. Each choice is a step of history, and a run of typing is one. */
export function useChoices(): [SearchChoices, ChangeChoices] {
  const current = useLocation();
  const [navigate, visit] = [useNavigate(), useVisit()];

  const change: ChangeChoices = (changes, how) => {
    // A pause in typing may end after a job has been opened.
    if (location.pathname !== current.pathname) return;
    const address = inLanguage(
      current.pathname + searchUrlOf({ ...choicesIn(location.search), ...changes }),
      visit,
    );
    const replace = how === 'typed' && current.state === 'typed';
    // Without `flushSync` a ticked box would spring back for a moment.
    void navigate(address, { replace, state: how, preventScrollReset: true, flushSync: true });
  };

  return [choicesIn(current.search), change];
}
