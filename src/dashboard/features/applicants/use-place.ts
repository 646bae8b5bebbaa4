import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { NavigationType, useLocation, useNavigationType, useSearchParams } from 'react-router';
import { debounce } from '../../../ui/primitives/debounce.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { HeldApplicant } from '../../../core/stores/applicant-review.js';
import type { ApplicantView } from './use-applicant-view.js';

export const SIDE_BY_SIDE = '(min-width:1000px)';
/** Safari refuses a page that changes its address many times a second. */
const ADDRESS_DELAY_MS = 400;

export interface Place {
  /** Stays open when a colleague moves them out of the list, or when they depart. */
  current: HeldApplicant | undefined;
  /** Whether the list stands beside the applicant. Otherwise one of them fills the screen. */
  isSideBySide: boolean;
  open: (id: string | null) => void;
  /** The listed applicants after the current one (1) or before (-1), the nearest first. */
  beyond: (direction: 1 | -1) => Applicant[];
}

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(SIDE_BY_SIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function usePlace(
  { ordered, shown, key, isSettled, setting, set }: ApplicantView,
  isLoading: boolean,
): Place {
  const isSideBySide = useSyncExternalStore(watchWidth, () => matchMedia(SIDE_BY_SIDE).matches);
  const [params, setParams] = useSearchParams();
  const inAddress = params.get('applicant');
  const [id, setId] = useState(inAddress);
  const { key: visit, pathname, search } = useLocation();
  const how = useNavigationType();

  const [seen, setSeen] = useState({ visit, key });
  if (seen.visit !== visit || seen.key !== key) {
    setSeen({ visit, key });
    // The address follows the choice by replacing itself. Only a link or Back leads the choice.
    if (seen.visit !== visit && how !== NavigationType.Replace) setId(inAddress);
    else if (seen.key !== key) setId(null);
  }

  const current = ordered.find((applicant) => applicant.id === id);
  // The newest arrive first, so in any other order the first is known only at the end.
  const mayChoose = isSettled || (isLoading && !id && !setting('sort'));
  // Fixed at once, so that a new application never slips under a key that is about to be pressed.
  if (!current && isSideBySide && mayChoose && shown[0]) setId(shown[0].id);

  const writeAddress = useEffectEvent(() => {
    // A link that was just followed has changed the address, but is not drawn yet. Writing now would undo it.
    if (location.pathname === pathname && location.search === search) set('applicant', id ?? '');
  });
  useEffect(() => {
    if (id === inAddress) return;
    return debounce(() => writeAddress(), ADDRESS_DELAY_MS);
  }, [id, inAddress, visit]);

  return {
    current,
    isSideBySide,
    open(next) {
      setId(next);
      // Where the applicant covers the list, Back must lead to the list again. It is drawn at once, as a Back that
      // overtook it would look like no visit at all.
      if (!isSideBySide && !current && next)
        setParams({ ...Object.fromEntries(params), applicant: next }, { flushSync: true });
    },
    beyond(direction) {
      const listed = new Set(shown);
      const at = current ? ordered.indexOf(current) : -1;
      const rest = direction === 1 ? ordered.slice(at + 1) : ordered.slice(0, Math.max(0, at)).reverse();
      return rest.filter((applicant) => listed.has(applicant));
    },
  };
}
