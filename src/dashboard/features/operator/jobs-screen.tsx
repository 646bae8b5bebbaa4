import { $counts } from './counts.js';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import { approveJobs } from '../../../core/contract/routes/marketplace.js';
import type { ListedJob } from '../../../core/contract/schemas/operator.js';
import { createJobs } from '../../../core/stores/operator-lists.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { panel, row } from '../../../ui/styles/layout.js';
import { api } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { entry, formatMoment } from '../../components/layout/list-entry.js';
import { Page } from '../../components/layout/page.js';
import { HOLDS } from '../../components/moderation/hold-words.js';
import { useList } from '../../components/use-list.js';
import { ActionButton } from './action-button.js';
import { CurationButtons } from './curation-buttons.js';
import { useFinder } from './finder.js';
import { ReadJobButton } from './job-dialog.js';
import { Facts, useTabs } from './parts.js';
import { JobStandingButton } from './standing-buttons.js';

export function JobsScreen(): ReactElement {
  const { query, controls, nothingFound } = useFinder('jobs', 'Title, company or job link');
  const [shown, tabs] = useTabs(
    'Which jobs',
    { all: 'All', waiting: 'Waiting for approval', featured: 'Featured' },
    { waiting: useStore($counts).jobs },
  );
  const jobs = useList(createJobs, { ...query, only: query.only ?? (shown === 'all' ? undefined : shown) });
  const waiting = useStore(jobs.$state)
    .items.filter((job) => job.awaitsApproval && !job.suspendedAt)
    .slice(0, MAX_PAGE_SIZE);

  async function approve(chosen: ListedJob[]): Promise<void> {
    const { count } = await api.call(approveJobs, { ids: chosen.map(({ id }) => id) });
    toast.success(count > 0 ? `Approved ${counted(count, 'job')}.` : 'That was approved already.');
    await jobs.reload();
  }

  return (
    <Page
      title="Jobs"
      description="Every job, public or not, newest first."
      actions={
        shown === 'waiting' &&
        waiting.length > 1 && (
          <ActionButton variant="primary" run={() => approve(waiting)}>
            Approve these {waiting.length}
          </ActionButton>
        )
      }
    >
      {tabs}
      {controls}
      <div className={panel}>
        <ListView store={jobs} empty={nothingFound}>
          {(job) => (
            <li key={job.id} className={entry}>
              <div>
                <strong dir="auto">{job.title}</strong>{' '}
                {job.hold && <Badge tone={HOLDS[job.hold].tone}>{HOLDS[job.hold].name}</Badge>}
                {job.featuredUntil && (
                  <Badge tone="accent">Featured until {formatMoment(job.featuredUntil)}</Badge>
                )}
                <Facts
                  of={[
                    job.companyName,
                    job.isImported && 'Imported',
                    job.status === 'inactive' && 'Inactive',
                    `Added ${formatMoment(job.createdAt)}`,
                  ]}
                />
                {job.suspensionReason && <p>The reason: {job.suspensionReason}</p>}
              </div>
              <div className={row()}>
                <ReadJobButton job={job} />
                <CurationButtons job={job} onChange={jobs.replace} />
                {waiting.includes(job) && (
                  <ActionButton variant="primary" label={`Approve: ${job.title}`} run={() => approve([job])}>
                    Approve
                  </ActionButton>
                )}
                <JobStandingButton job={job} onChange={jobs.replace} />
              </div>
            </li>
          )}
        </ListView>
      </div>
    </Page>
  );
}
