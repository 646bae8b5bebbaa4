import { Briefcase } from 'lucide';
import { type ReactElement, useCallback } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import { listCompanyJobs } from '../../../core/contract/routes/jobs.js';
import { searchJobs } from '../../../core/contract/routes/search.js';
import type { CompanyJob, JobSummary } from '../../../core/contract/schemas/jobs.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { type RequestState, useRequest } from '../../../ui/primitives/use-request.js';
import { api, useUser } from '../../app/session.js';
import { AddPersonDialog } from './add-person-dialog.js';

const MAX_PAGES = 5;
export const MAX_JOB_CHOICES: number = MAX_PAGES * MAX_PAGE_SIZE;

export type JobChoice = Pick<JobSummary, 'id' | 'title'>;

async function everyPage<Item>(
  read: (lastKey: string | null) => Promise<[Item[], string | null]>,
): Promise<Item[]> {
  const all: Item[] = [];
  let lastKey: string | null = null;
  for (let page = 0; page === 0 || (lastKey && page < MAX_PAGES); page++) {
    const [items, next] = await read(lastKey);
    all.push(...items);
    lastKey = next;
  }
  return all;
}

/** The jobs whose team the member is on, the active ones first. */
export function useOwnJobs(): RequestState<CompanyJob[]> {
  const userId = useUser().id;
  return useRequest(
    useCallback(
      async (signal) => {
        const jobs = await everyPage<CompanyJob>(async (lastKey) => {
          const page = await api.call(listCompanyJobs, { userId, limit: MAX_PAGE_SIZE, lastKey }, { signal });
          return [page.items, page.lastKey];
        });
        return jobs.toSorted((a, b) => a.status.localeCompare(b.status));
      },
      [userId],
    ),
  );
}

/** Any member may refer someone for any of the company's public jobs. */
export function ReferDialog({ onClose }: { onClose: () => void }): ReactElement {
  const companyId = useUser().company?.id ?? '';
  const {
    data: jobs,
    error,
    reload,
  } = useRequest(
    useCallback(
      (signal) =>
        everyPage<JobChoice>(async (lastKey) => {
          const page = await api.call(
            searchJobs,
            { company: [companyId], limit: MAX_PAGE_SIZE, lastKey },
            { signal },
          );
          return [page.jobs, page.lastKey];
        }),
      [companyId],
    ),
  );
  if (jobs?.length) return <AddPersonDialog kind="refer" jobs={jobs} onClose={onClose} />;
  return (
    <Dialog title="Refer someone" onClose={onClose}>
      {error ? (
        <LoadFailure message={error.message} onRetry={reload} />
      ) : jobs ? (
        <EmptyState icon={Briefcase} title="Your company has no public job just now" />
      ) : (
        <Skeleton />
      )}
    </Dialog>
  );
}
