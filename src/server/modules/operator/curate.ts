import type { OperatorAction } from '../../../core/contract/operator-vocabulary.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { ListedJob } from '../../../core/contract/schemas/operator.js';
import { DAY_SECONDS } from '../../../core/domain/calendar.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { Refusal } from '../../refusal.js';
import {
  readSummaries,
  readSummary,
  releaseJobs,
  retireJob,
  setFeaturedUntil,
  updateJob,
} from '../jobs/index.js';
import { logAction, type Operator } from './action-log.js';
import { listedJob } from './find.js';
import { jobsApproved, mailCompany } from './letters.js';

function subjectOf({ title, companyName }: Pick<ListedJob, 'title' | 'companyName'>): string {
  return `${title} at ${companyName}`;
}

export function featureForDays(
  context: Context,
  operator: Operator,
  { id, days }: ParsedInput<'featureJob'>,
): Promise<ListedJob> {
  return inTransaction(context, async (tx) => {
    const job = await readSummary(tx, id);
    if (days > 0 && (!job.isOpen || job.isUnlisted || job.isGeneral))
      throw new Refusal('conflict', 'No search lists this job, so it cannot be featured.');
    await setFeaturedUntil(tx, id, days > 0 ? timestamp(tx, days * DAY_SECONDS) : null);
    const action = days > 0 ? 'job.featured' : 'job.unfeatured';
    await logAction(tx, operator, { action, targetId: id, subject: subjectOf(job) });
    return listedJob(tx, id);
  });
}

/** Each company gets one mail. Resolves with how many were waiting. */
export function approveWaiting(context: Context, operator: Operator, ids: string[]): Promise<number> {
  return inTransaction(context, async (tx) => {
    const jobs = [...(await readSummaries(tx, await releaseJobs(tx, ids))).values()];
    for (const job of jobs)
      await logAction(tx, operator, { action: 'job.approved', targetId: job.id, subject: subjectOf(job) });
    for (const companyId of new Set(jobs.map(({ company }) => company.id))) {
      const titles = jobs.filter(({ company }) => company.id === companyId).map(({ title }) => title);
      await mailCompany(tx, companyId, jobsApproved(tx, titles));
    }
    return jobs.length;
  });
}

/** What a company wrote itself is never changed in its name. Such a job can only be suspended. */
function changeImported(
  context: Context,
  operator: Operator,
  id: string,
  action: OperatorAction,
  change: (tx: Context) => Promise<unknown>,
): Promise<ListedJob> {
  return inTransaction(context, async (tx) => {
    const job = await listedJob(tx, id);
    if (!job.isImported) throw new Refusal('conflict', 'This job was not imported. You can suspend it.');
    await change(tx);
    await logAction(tx, operator, { action, targetId: id, subject: subjectOf(job) });
    return listedJob(tx, id);
  });
}

export function editImported(
  context: Context,
  { userId }: { userId: string },
  { ifVersion, ...changes }: ParsedInput<'editImportedJob'>,
): Promise<ListedJob> {
  return changeImported(context, { userId }, changes.id, 'job.edited', async (tx) => {
    const { company } = await readSummary(tx, changes.id);
    await updateJob(tx, { userId, companyId: company.id, isAdmin: true }, { ...changes, version: ifVersion });
  });
}

export function removeImported(context: Context, operator: Operator, id: string): Promise<ListedJob> {
  return changeImported(context, operator, id, 'job.removed', (tx) => retireJob(tx, id));
}
