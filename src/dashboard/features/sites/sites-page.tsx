import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Page } from '../../components/page.js';
import { Tabs } from '../../components/tabs.js';

const TABS = [
  { to: '/employer/sites', label: 'Sites' },
  { to: '/employer/sites/webhooks', label: 'Webhooks' },
  { to: '/employer/sites/keys', label: 'Secret keys' },
];

export function SitesPage({ action, children }: { action: ReactNode; children: ReactNode }): ReactElement {
  const { pathname } = useLocation();
  return (
    <Page
      title="Sites"
      description="Put your jobs on your own site, and connect your own systems."
      actions={action}
    >
      <Tabs
        label="Sites and connections"
        tabs={TABS.map((tab) => ({ ...tab, isCurrent: tab.to === pathname }))}
      />
      {children}
    </Page>
  );
}
