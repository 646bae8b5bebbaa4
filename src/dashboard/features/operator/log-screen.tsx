import { ScrollText } from 'lucide';
import type { ReactElement } from 'react';
import type { OperatorAction } from '../../../core/contract/operator-vocabulary.js';
import { createActions } from '../../../core/stores/operator-lists.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { panel } from '../../../ui/styles/layout.js';
import { entry, formatMoment } from '../../components/layout/list-entry.js';
import { Page } from '../../components/layout/page.js';
import { useList } from '../../components/use-list.js';
import { Facts } from './parts.js';

const ACTION_NAMES: Record<OperatorAction, string> = {
  'operator.added': 'Made an operator',
  'operator.removed': 'Unmade an operator',
  'account.suspended': 'Suspended an account',
  'account.restored': 'Restored an account',
  'job.suspended': 'Suspended a job',
  'job.restored': 'Restored a job',
  'job.approved': 'Approved a job',
  'job.featured': 'Featured a job',
  'job.unfeatured': 'Stopped featuring a job',
  'job.edited': 'Edited an imported job',
  'job.removed': 'Removed an imported job',
  'marketplace.changed': 'Changed the marketplace',
  'page.saved': 'Saved a page',
  'page.removed': 'Removed a page',
  'report.resolved': 'Resolved a report',
  'report.dismissed': 'Dismissed a report',
  'first-job.approved': 'Approved a first job',
  'first-job.declined': 'Declined a first job',
  'candidate-search.approved': 'Approved candidate search',
  'candidate-search.declined': 'Declined candidate search',
  'delivery.retried': 'Retried a delivery',
  'delivery.discarded': 'Discarded a delivery',
};

export function LogScreen(): ReactElement {
  const actions = useList(createActions, {});
  return (
    <Page title="Log" description="All that operators have done, here and on the command line.">
      <div className={panel}>
        <ListView store={actions} empty={<EmptyState icon={ScrollText} title="Nothing has been done yet" />}>
          {({ id, action, subject, reason, operatorEmail, createdAt }) => (
            <li key={id} className={entry}>
              <div>
                <strong>{ACTION_NAMES[action]}:</strong> <bdi>{subject}</bdi>
                <Facts of={[operatorEmail ?? 'Command line', formatMoment(createdAt)]} />
                {reason && <p dir="auto">“{reason}”</p>}
              </div>
            </li>
          )}
        </ListView>
      </div>
    </Page>
  );
}
