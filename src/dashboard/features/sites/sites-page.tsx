import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { css, cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { space } from '../../../ui/styles/tokens.js';
import { Page } from '../../components/page.js';
import { Tabs } from '../../components/tabs.js';

const TABS = [
  { to: '/employer/sites', label: 'Sites' },
  { to: '/employer/sites/webhooks', label: 'Webhooks' },
  { to: '/employer/sites/keys', label: 'Secret keys' },
];

/** A row whose first child takes the room that its badges and buttons leave. */
export const entry: string = cx(
  row(3),
  css({ padding: space(3, 5), '&>:first-child': { flex: '1 1 200px', minWidth: 0 } }),
);

export function formatMoment(instant: string): string {
  return new Date(instant).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
}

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
