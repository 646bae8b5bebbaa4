import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import type { BoardResults } from '../../core/contract/schemas/search.js';
import { SubscribeDialog } from '../../ui/extras/subscribe-dialog.js';
import { useExtraMessages } from '../../ui/extras/use-extra-messages.js';
import { Checkbox } from '../../ui/primitives/choices.js';
import type { BoardProps } from '../job-board/board-list.js';
import { searchOf } from '../job-board/use-board-search.js';
import { useWidget } from '../use-widget.js';

interface BoardSubscriptionProps extends BoardProps {
  results: BoardResults;
  onClose: () => void;
}

/** Subscribes to what the board's attributes ask for, or to the visitor's search within that. */
export function BoardSubscription({ board, view, results, onClose }: BoardSubscriptionProps): ReactElement {
  const { t } = useExtraMessages();
  const { client } = useWidget();
  const place = useStore(client.$place);
  const [keepsSearch, setKeepsSearch] = useState(true);
  // Every new job is a recent one, and on the first page.
  const chosen = {
    ...view,
    query: results.correctedQuery ?? view.query,
    postedWithinDays: undefined,
    after: undefined,
  };
  const isNarrowed = Object.values(chosen).some(Boolean);
  const filters = keepsSearch
    ? searchOf(board, chosen, undefined, view.eligible ? place : undefined)
    : searchOf(board, {});
  return (
    <SubscribeDialog
      client={client}
      knownEmail={client.account?.session.$user.get()?.email}
      title={t.getNewJobs}
      filters={filters}
      onClose={onClose}
    >
      {isNarrowed && <Checkbox label={t.onlyThisSearch} value={keepsSearch} onChange={setKeepsSearch} />}
    </SubscribeDialog>
  );
}
