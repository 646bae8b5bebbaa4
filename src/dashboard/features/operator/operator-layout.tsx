import { useStore } from '@nanostores/react';
import {
  ArrowLeft,
  BadgeCheck,
  Briefcase,
  FileText,
  Flag,
  MailWarning,
  ScrollText,
  ShieldOff,
  Store,
  Users,
} from 'lucide';
import { type ReactElement, useEffect } from 'react';
import { Outlet, useLocation } from 'react-router';
import { OPERATOR_PATHS } from '../../../core/domain/paths.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { panel } from '../../../ui/styles/layout.js';
import { AreaLayout } from '../../app/area-layout.js';
import { homeOf, useUser } from '../../app/session.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { Page } from '../../components/layout/page.js';
import { PublicLayout } from '../../components/layout/public-layout.js';
import { $counts, refreshCounts } from './counts.js';

function OperatorArea({ ownHome }: { ownHome: string }): ReactElement {
  const { reports, approvals, jobs, failedTasks = 0, failedWebhooks = 0 } = useStore($counts);
  const { key } = useLocation();
  useEffect(() => refreshCounts(), [key]);
  return (
    <AreaLayout
      home={OPERATOR_PATHS.home}
      main={[
        { to: OPERATOR_PATHS.home, label: 'Reports', icon: Flag, count: reports },
        { to: OPERATOR_PATHS.approvals, label: 'Approvals', icon: BadgeCheck, count: approvals },
        { to: OPERATOR_PATHS.accounts, label: 'Accounts', icon: Users },
        { to: OPERATOR_PATHS.jobs, label: 'Jobs', icon: Briefcase, count: jobs },
        { to: OPERATOR_PATHS.marketplace, label: 'Marketplace', icon: Store },
        { to: OPERATOR_PATHS.pages, label: 'Pages', icon: FileText },
        {
          to: OPERATOR_PATHS.deliveries,
          label: 'Deliveries',
          icon: MailWarning,
          count: failedTasks + failedWebhooks,
        },
        { to: OPERATOR_PATHS.log, label: 'Log', icon: ScrollText },
      ]}
      secondary={[{ to: ownHome, label: 'Your own dashboard', icon: ArrowLeft }]}
    >
      <Outlet />
    </AreaLayout>
  );
}

export function OperatorLayout(): ReactElement {
  const user = useUser();
  if (user.isOperator) return <OperatorArea ownHome={homeOf(user)} />;
  return (
    <PublicLayout>
      <Page title="This screen is for operators" width="narrow">
        <div className={panel}>
          <EmptyState
            icon={ShieldOff}
            title="Your account is not an operator’s"
            action={<ButtonLink to={homeOf(user)}>Go to your home</ButtonLink>}
          >
            Whoever runs this site makes operators on its command line.
          </EmptyState>
        </div>
      </Page>
    </PublicLayout>
  );
}
