import { Bell } from 'lucide';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Narrowing } from '../../../../core/contract/schemas/public-pages.js';
import { type SearchChoices, searchUrlOf } from '../../../../core/domain/job-search-url.js';
import { SEEKER_PATHS } from '../../../../core/domain/paths.js';
import { Button } from '../../../../ui/primitives/button.js';
import { useVisit } from '../../../../ui/public/visit.js';
import { lazyDialog } from '../../../components/controls/lazy-dialog.js';
import type { Viewer } from '../viewer.js';
import type { Clash } from './save-search-dialogs.js';

const SaveSearchDialog = lazyDialog(async () => (await import('./save-search-dialogs.js')).SaveSearchDialog);
const ClashDialog = lazyDialog(async () => (await import('./save-search-dialogs.js')).ClashDialog);

const AlertsDialog = lazyDialog(async () => (await import('./alerts-dialog.js')).AlertsDialog);

export interface SaveSearchProps {
  choices: SearchChoices;
  topic?: Narrowing | null;
  correctedQuery?: string | null;
  viewer: Viewer;
}

/** In the address, so that the wish outlasts signing in, also by a link that is opened in another browser. */
const WANTS_ALERTS = 'alerts';

export function SaveSearch(props: SaveSearchProps): ReactElement {
  const { choices, topic, viewer } = props;
  const { words } = useVisit();
  const [params, setParams] = useSearchParams();
  const [isOpen, setOpen] = useState(false);
  const [clash, setClash] = useState<Clash>();
  const isAsked = viewer.isKnown && (isOpen || params.has(WANTS_ALERTS));
  const whole = { ...choices, ...topic };
  // A saved search has no filter by country.
  const isSaved = Boolean(viewer.user) && !topic?.country;

  function close(): void {
    setOpen(false);
    if (params.has(WANTS_ALERTS))
      setParams(
        [...params].filter(([name]) => name !== WANTS_ALERTS),
        { replace: true, preventScrollReset: true },
      );
  }

  // The guard has a visitor sign in, and brings them back to the same search.
  const search = searchUrlOf(whole);
  const inAccount = `${SEEKER_PATHS.jobs}${search}${search ? '&' : '?'}${WANTS_ALERTS}`;
  return (
    <>
      <Button isSmall icon={Bell} onClick={() => setOpen(true)}>
        {isSaved ? words.saveSearch : words.getAlerts}
      </Button>
      {isAsked && isSaved && (
        <SaveSearchDialog {...props} choices={whole} onClash={setClash} onClose={close} />
      )}
      {isAsked && !isSaved && <AlertsDialog {...props} inAccount={inAccount} onClose={close} />}
      {clash && <ClashDialog {...clash} onClose={() => setClash(undefined)} />}
    </>
  );
}
