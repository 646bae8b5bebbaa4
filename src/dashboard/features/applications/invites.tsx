import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useState } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import type { Invite } from '../../../core/contract/schemas/invites.js';
import { createInvites } from '../../../core/stores/invites.js';
import { Button } from '../../../ui/primitives/button.js';
import { LoadFailure } from '../../../ui/primitives/load-states.js';
import { cx } from '../../../ui/styles/css.js';
import { dividedList, panel, row, stack } from '../../../ui/styles/layout.js';
import { clearInvitesBadge } from '../../app/badges.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { useList } from '../../components/use-list.js';
import { InviteEntry } from './invite-entry.js';

export function Invites(): ReactElement | null {
  const store = useList(createInvites, { limit: MAX_PAGE_SIZE });
  const { items, status, moreStatus, lastKey, reply, error } = useStore(store.$state);
  const [seenPending] = useState(() => new Set<string>());
  const [showsAll, setShowsAll] = useState(false);
  useLiveRefresh(['invite.created', 'invite.updated', 'application.created'], store.reload);
  useEffect(() => {
    if (reply?.items.some(({ isNew }) => isNew)) clearInvitesBadge();
  }, [reply]);
  useEffect(() => {
    for (const { id, status } of items) if (status === 'pending') seenPending.add(id);
  }, [items, seenPending]);

  // One that was rejected just now stays in its place, where the press can be undone.
  const isPutAway = ({ id, status }: Invite): boolean => status === 'rejected' && !seenPending.has(id);
  const shown = showsAll ? items : items.filter((invite) => !isPutAway(invite));
  const putAway = items.length - shown.length;

  if (items.length === 0 && status !== 'failed') return null;
  return (
    <section className={stack(2)}>
      <div className={row(2, 'space-between')}>
        <h2>Invites</h2>
        {putAway > 0 && (
          <Button variant="text" isSmall onClick={() => setShowsAll(true)}>
            Show {putAway} rejected
          </Button>
        )}
      </div>
      {status === 'failed' && (
        <div className={panel}>
          <LoadFailure message={error?.message} onRetry={store.reload} />
        </div>
      )}
      {shown.length > 0 && (
        <ul className={cx(panel, dividedList)}>
          {shown.map((invite) => (
            <InviteEntry key={invite.id} invite={invite} store={store} />
          ))}
        </ul>
      )}
      {lastKey && (
        <Button variant="text" isBusy={moreStatus === 'pending'} onClick={() => void store.loadMore()}>
          Show older invites
        </Button>
      )}
    </section>
  );
}
