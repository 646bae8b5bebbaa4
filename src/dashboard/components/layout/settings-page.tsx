import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useIsAdmin } from '../../app/session.js';
import { Page } from './page.js';
import { Tabs } from './tabs.js';

const TABS = [
  { path: '', label: 'General' },
  { path: '/company', label: 'Company' },
  { path: '/hiring', label: 'Hiring', needs: 'admin' },
  { path: '/calendar', label: 'Calendar', needs: 'member' },
  { path: '/security', label: 'Security' },
  { path: '/sharing', label: 'Sharing' },
  { path: '/data', label: 'Your data' },
];

/** The heading and tabs around each screen under `setting`, in either area. Put `Section`s inside. */
export function SettingsPage({ children }: { children: ReactNode }): ReactElement {
  const [, area, , tab] = useLocation().pathname.split('/');
  const isAdmin = useIsAdmin();
  const tabs = TABS.filter(
    ({ needs }) => !needs || (area === 'employer' && (isAdmin || needs === 'member')),
  ).map(({ path, label }) => ({
    to: `/${area}/setting${path}`,
    label,
    isCurrent: path.slice(1) === (tab ?? ''),
  }));
  return (
    <Page title="Settings" width="narrow">
      <Tabs label="Settings" tabs={tabs} />
      {children}
    </Page>
  );
}
