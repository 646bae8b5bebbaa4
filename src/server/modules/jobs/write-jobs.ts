import { randomUUID } from 'node:crypto';
import type { JobFields } from '../../../core/contract/schemas/job-fields.js';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import type { JobStatus } from '../../../core/contract/vocabulary.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { toJson } from '../../platform/database/json-column.js';
import { locked } from '../../platform/database/locking.js';
import { invalid, notFound, Refusal } from '../../refusal.js';
import { requireRoom } from '../billing/index.js';
import { lockCompany } from '../companies/index.js';
import { readUser } from '../profiles/index.js';
import { type Employer, isManagedBy } from './access.js';
import { findGeneralJob } from './general-job.js';
import { holdEachJob, holdFirstJob } from './holds.js';
import { columnsOf, formColumnsOf } from './job-columns.js';
import { readJob } from './read-jobs.js';
import { indexJobs } from './search/index-jobs.js';
import { readStageTemplate } from './stage-template.js';
import type { JobRow } from './tables.js';

export interface JobChanges extends Partial<JobFields> {
  id: string;
  version?: number;
}

const NO_DESCRIPTION = { description: 'Describe the job.' };

export async function lockOwnJob(tx: Context, employer: Employer, id: string): Promise<Job> {
  const own = tx.db.selectFrom('jobs').select('id').where('id', '=', id).where(isManagedBy(employer, 'jobs'));
  if (!(await locked(tx, own).executeTakeFirst())) throw notFound('job');
  return readJob(tx, id);
}

async function saveVersion(tx: Context, job: Job, columns: Partial<JobRow>): Promise<Job> {
  await tx.db
    .updateTable('jobs')
    .set({ ...columns, version: job.version + 1, updatedAt: timestamp(tx) })
    .where('id', '=', job.id)
    .execute();
  await indexJobs(tx, [job.id]);
  return readJob(tx, job.id);
}

async function saveStatus(
  tx: Context,
  job: Job,
  status: JobStatus,
  userId: string | null = null,
): Promise<Job> {
  const now = timestamp(tx);
  return saveVersion(tx, job, {
    status,
    deactivatedAt: status === 'inactive' ? now : null,
    ...(job.isDraft && {
      isDraft: 0,
      postedAt: now,
      createdAt: now,
      awaitsApproval: await holdEachJob(tx, userId),
    }),
  });
}

export async function createJob(
  context: Context,
  { userId, companyId }: Employer,
  { isGeneral, isDraft, ...fields }: JobFields & { isGeneral?: boolean; isDraft?: boolean },
): Promise<Job> {
  // The zone is fixed now, so that the closing day doesn't shift when the poster moves.
  const timeZone = fields.timeZone ?? (await readUser(context, userId)).timeZone;
  const columns = { ...columnsOf({ ...fields, timeZone }), ...formColumnsOf(fields) };
  if (!columns.description && !isDraft) throw invalid(NO_DESCRIPTION);

  return inTransaction(context, async (tx) => {
    await holdFirstJob(tx, companyId);
    if (!isGeneral && !isDraft) await requireRoom(tx, companyId, 'activeJobs');
    if (isGeneral && (await findGeneralJob(tx, companyId)))
      throw new Refusal(
        'conflict',
        'Your company already has a post for general applications. Edit that one.',
      );
    const [id, now] = [randomUUID(), timestamp(tx)];
    await tx.db
      .insertInto('jobs')
      .values({
        ...columns,
        id,
        userId,
        companyId,
        isGeneral: isGeneral ? 1 : 0,
        isDraft: isDraft ? 1 : 0,
        awaitsApproval: isDraft ? 0 : await holdEachJob(tx, userId),
        stages: toJson(isGeneral || columns.applyUrl ? [] : await readStageTemplate(tx, companyId)),
        status: isDraft ? 'inactive' : 'active',
        version: 1,
        postedAt: now,
        createdAt: now,
        updatedAt: now,
      })
      .execute();
    await indexJobs(tx, [id]);
    return readJob(tx, id);
  });
}

export function updateJob(
  context: Context,
  employer: Employer,
  { id, version, ...changes }: JobChanges,
): Promise<Job> {
  return inTransaction(context, async (tx) => {
    const job = await lockOwnJob(tx, employer, id);
    if (version !== undefined && version !== job.version) {
      throw new Refusal(
        'stale_version',
        'Someone changed this job after you opened it. Load their version before you save.',
      );
    }
    const fields = { ...job, ...changes };
    const columns = { ...columnsOf(fields), ...formColumnsOf(fields) };
    if (!columns.description && job.description && !job.isDraft) throw invalid(NO_DESCRIPTION);
    const isMoved = columns.closesOn !== job.closesOn || columns.timeZone !== job.timeZone;
    return saveVersion(tx, job, { ...columns, ...(isMoved && { closingMovedAt: timestamp(tx) }) });
  });
}

export function setJobStatus(
  context: Context,
  employer: Employer,
  id: string,
  status: JobStatus,
): Promise<Job> {
  return inTransaction(context, async (tx) => {
    // Before the job, which is the order in which imports lock them.
    if (status === 'active') await lockCompany(tx, employer.companyId);
    const job = await lockOwnJob(tx, employer, id);
    if (status === 'active' && job.hold === 'suspended')
      throw new Refusal('job_suspended', 'This job is suspended. Only an operator can restore it.');
    if (job.status === status) return job;
    if (job.isDraft && !job.description) throw invalid(NO_DESCRIPTION);
    if (status === 'active' && !job.isGeneral) await requireRoom(tx, employer.companyId, 'activeJobs');
    return saveStatus(tx, job, status, employer.userId);
  });
}

/** Deactivates a job in nobody's name, as when its company closes. */
export async function retireJob(tx: Context, id: string): Promise<void> {
  await locked(tx, tx.db.selectFrom('jobs').select('id').where('id', '=', id)).execute();
  const job = await readJob(tx, id);
  if (job.status === 'active') await saveStatus(tx, job, 'inactive');
}

export async function setFeaturedUntil(tx: Context, id: string, featuredUntil: string | null): Promise<void> {
  await tx.db.updateTable('jobs').set({ featuredUntil }).where('id', '=', id).execute();
  await indexJobs(tx, [id]);
}
