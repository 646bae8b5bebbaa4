import type { ReactElement } from 'react';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import type { Whereabouts } from '../../core/domain/eligibility.js';
import { publicJobPath } from '../../core/domain/job-links.js';
import { inLanguage } from '../../core/domain/public-paths.js';
import { JobCard } from '../jobs/job-card.js';
import { cx } from '../styles/css.js';
import { dividedList } from '../styles/layout.js';
import { clippedPanel } from './page-styles.js';
import { useVisit } from './visit.js';

export interface JobLinksProps {
  jobs: JobSummary[];
  person?: Whereabouts;
  /** Leaves out the company's logo and name. */
  isOfOneCompany?: boolean;
}

export function JobLinks({ jobs, person, isOfOneCompany }: JobLinksProps): ReactElement {
  const visit = useVisit();
  return (
    <ul className={cx(clippedPanel, dividedList)}>
      {jobs.map((job) => {
        const href = inLanguage(publicJobPath(job), visit);
        return (
          <JobCard
            key={job.id}
            {...{ job, href, person }}
            lead={isOfOneCompany ? '' : undefined}
            onOpen={() => visit.open?.(href)}
          />
        );
      })}
    </ul>
  );
}
