import type { ReactElement } from 'react';
import { useLocation } from 'react-router';
import { SearchScreen } from '../../../ui/public/search-screen.js';
import { LivePage } from './public/live-page.js';
import { JobSearch } from './search/job-search.js';

/** The home page, and each topic's. */
export function Landing(): ReactElement {
  const { pathname } = useLocation();
  return (
    <LivePage>
      {({ page }) =>
        page.kind === 'search' && (
          <SearchScreen page={page}>
            <JobSearch key={pathname} page={page} />
          </SearchScreen>
        )
      }
    </LivePage>
  );
}
