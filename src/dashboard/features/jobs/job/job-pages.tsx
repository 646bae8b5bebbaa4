import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { jobIdIn } from '../../../../core/domain/job-links.js';
import { SEEKER_PATHS } from '../../../../core/domain/paths.js';
import { PUBLIC_PATHS } from '../../../../core/domain/public-paths.js';
import { MissingPage } from '../../../../ui/public/missing-page.js';
import { contentClass } from '../../../../ui/public/section-styles.js';
import { css } from '../../../../ui/styles/css.js';
import { LivePage, Pending, Titled } from '../public/live-page.js';
import { usePublicView } from '../public/use-public-view.js';
import { JobView } from './job-view.js';

const column = css({ maxWidth: '1080px', margin: '0 auto' });

export function SeekerJobPage(): ReactElement {
  const request = usePublicView(`/home/job/${jobIdIn(useParams().slugAndId ?? '') ?? 'none'}?lang=en`);
  const { title, page } = request.data?.view ?? {};
  if (!title) return <Pending {...request} />;
  return (
    <div className={column}>
      <Titled title={title} />
      {page?.kind === 'job' ? (
        <JobView key={page.job.id} page={page} listPath={SEEKER_PATHS.jobs} />
      ) : (
        <MissingPage title={title} listPath={SEEKER_PATHS.jobs} />
      )}
    </div>
  );
}

export function PublicJobPage(): ReactElement {
  return (
    <LivePage>
      {({ page }) =>
        page.kind === 'job' && (
          <div className={contentClass}>
            <JobView key={page.job.id} page={page} listPath={PUBLIC_PATHS.home} />
          </div>
        )
      }
    </LivePage>
  );
}
