import { Star } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import { Badge } from '../primitives/badge.js';
import { Icon } from '../primitives/icon.js';
import { ListView, type ListViewProps } from '../primitives/list-view.js';
import { clippedPanel } from '../public/page-styles.js';
import { useVisit } from '../public/visit.js';

export interface FoundJobsProps extends Pick<ListViewProps<JobSummary>, 'store' | 'empty' | 'moreHref'> {
  /** They stand first, with a label, and not again below. */
  featured?: JobSummary[];
  /** Draws a `JobCard`, with its key and this among its badges. */
  children: (job: JobSummary, label: ReactNode) => ReactNode;
}

export function FoundJobs({ featured = [], children, ...list }: FoundJobsProps): ReactElement {
  const { words } = useVisit();
  const label = (
    <Badge tone="warning">
      <Icon of={Star} size="1em" />
      {words.featured}
    </Badge>
  );
  const arrange = (jobs: JobSummary[]): ReactNode => [
    ...featured.map((job) => children(job, label)),
    ...jobs.filter((job) => !featured.some(({ id }) => id === job.id)).map((job) => children(job, null)),
  ];
  return (
    <div className={clippedPanel}>
      <ListView {...list} arrange={arrange}>
        {() => null}
      </ListView>
    </div>
  );
}
