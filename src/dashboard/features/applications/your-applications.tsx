import { useStore } from '@nanostores/react';
import { FileText } from 'lucide';
import { type ReactElement, useEffect } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import { SEEKER_PATHS } from '../../../core/domain/paths.js';
import { createApplications } from '../../../core/stores/seeker-lists.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { panel, stack } from '../../../ui/styles/layout.js';
import { clearDecisionsBadge } from '../../app/badges.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { Page } from '../../components/layout/page.js';
import { useList } from '../../components/use-list.js';
import { ApplicationEntry } from './application-entry.js';
import { Invites } from './invites.js';
import { ToFinish } from './to-finish.js';

export function YourApplications(): ReactElement {
  const store = useList(createApplications, { limit: MAX_PAGE_SIZE });
  const { count, reply } = useStore(store.$state);
  useLiveRefresh(['application.created', 'application.updated'], store.reload);
  useEffect(() => {
    if (reply) clearDecisionsBadge();
  }, [reply]);

  const empty = (
    <EmptyState
      icon={FileText}
      title="No applications yet"
      action={
        <ButtonLink to={SEEKER_PATHS.jobs} variant="primary">
          Find jobs
        </ButtonLink>
      }
    >
      Each one you send shows here, with the day by which the company has promised to reply.
    </EmptyState>
  );

  return (
    <Page title="Your applications" width="narrow">
      <ToFinish />
      <Invites />
      <section className={stack(2)}>
        {count > 0 && <h2>{counted(count, 'application')}</h2>}
        <div className={panel}>
          <ListView store={store} empty={empty}>
            {(application) => (
              <ApplicationEntry
                key={application.id}
                application={application}
                onWithdrawn={() => store.remove(application.id)}
                onChange={store.replace}
                onInspect={() => void store.reload()}
              />
            )}
          </ListView>
        </div>
      </section>
    </Page>
  );
}
