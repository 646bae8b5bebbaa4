import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { type Context, inTransaction } from '../../../context.js';
import { locked } from '../../../platform/database/locking.js';
import { enqueue, type Task } from '../../../platform/outbox/task.js';
import {
  hoursKey,
  type Indexable,
  nameKey,
  type Passage,
  replaceEntries,
  skillsColumn,
  skillTag,
  tagOf,
  tagsOf,
  yearlyPay,
} from '../../search/index.js';
import { holdOf, selectSummaries, summaryOf, type SummaryRow } from '../read-jobs.js';
import { proseOf } from '../rich-text.js';

const JOBS_AT_ONCE = 250;

export const ANYWHERE = '*';

/** It stays after the days have passed, so a search checks those too. */
export const FEATURED_TAG: string = tagOf('featured', 'once');

function companyTags(id: string, shownName: string): string[] {
  return tagsOf({ company: id, companyName: nameKey(shownName) });
}

export function namedCompanyTags(idOrName: string): string[] {
  return companyTags(idOrName.toLowerCase(), idOrName);
}

export function departmentTag(name: string): string {
  return tagOf('department', nameKey(name));
}

export function jobTags(job: JobSummary): string[] {
  const { department, workplace, employmentType, externalId } = job;
  return [
    ...companyTags(job.company.id, job.companyName),
    ...job.skills.map(skillTag),
    ...(department ? [departmentTag(department)] : []),
    ...tagsOf({ workplace, employmentType, currency: job.salary?.currency, externalId }),
  ];
}

function indexableOf(
  tx: Context,
  row: SummaryRow & { description?: string },
  passage?: Passage,
): Indexable<'jobEntries'> {
  const job = summaryOf(tx, row);
  const { salary, hours, hiresFrom, skills, companyName, department, workplace, employmentType } = job;
  return {
    title: job.title,
    labels: [...skills, companyName, job.location ?? '', department ?? ''],
    prose: [workplace, employmentType, ...(passage ? [] : [proseOf(row.description ?? '')])].join('\n'),
    passage,
    tags: [...jobTags(job), ...(row.featuredUntil ? [FEATURED_TAG] : [])],
    since: job.postedAt,
    columns: {
      id: job.id,
      department,
      workplace,
      employmentType,
      currency: salary?.currency ?? null,
      yearlyPay: salary && yearlyPay(salary.max ?? salary.min ?? 0, salary.period),
      postedAt: job.postedAt,
      createdAt: row.createdAt,
      closesAt: row.closesAt,
      // Team hours without a minimum overlap exclude nobody.
      hours: hours?.minOverlap ? hoursKey(hours) : null,
      hiresFrom: hiresFrom === 'anywhere' ? ANYWHERE : (hiresFrom?.join(' ') ?? null),
      companyName,
      skills: skillsColumn(skills),
    },
  };
}

/**
 * Brings search up to date with these jobs. Call it in the transaction that wrote them; a deletion needs no call.
 * `passages` has the descriptions that were read beforehand, by their jobs' ids.
 */
export async function indexJobs(
  tx: Context,
  jobIds: string[],
  passages?: ReadonlyMap<string, Passage | undefined>,
): Promise<void> {
  const distinctIds = [...new Set(jobIds)];
  for (let start = 0; start < distinctIds.length; start += JOBS_AT_ONCE) {
    const ids = distinctIds.slice(start, start + JOBS_AT_ONCE);
    const isAllRead = ids.every((id) => passages?.get(id));
    const rows = await selectSummaries(tx)
      .$if(!isAllRead, (query) => query.select('jobs.description'))
      .where('jobs.id', 'in', ids)
      .execute();
    const byId = new Map(rows.map((row) => [row.id, row]));
    const active = ids
      .flatMap((id) => byId.get(id) ?? [])
      .filter((row) => row.status === 'active' && !holdOf(row) && !row.isGeneral && !row.isUnlisted);
    await replaceEntries(
      tx,
      'jobEntries',
      ids,
      active.map((row) => indexableOf(tx, row, passages?.get(row.id))),
    );
  }
}

/** Call it in the transaction that renames a company. Past the first jobs, the rest follow in the background. */
export async function reindexCompany(context: Context, companyId: string, afterId = ''): Promise<void> {
  await inTransaction(context, async (tx) => {
    const showingOwnName = tx.db
      .selectFrom('jobs')
      .select('id')
      .where('companyId', '=', companyId)
      .where('companyName', 'is', null)
      .where('status', '=', 'active')
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(JOBS_AT_ONCE);
    const ids = (await locked(tx, showingOwnName).execute()).map(({ id }) => id);
    await indexJobs(tx, ids);
    const lastId = ids[JOBS_AT_ONCE - 1];
    if (lastId) await enqueue(tx, reindexCompanyTask, { companyId, afterId: lastId });
  });
}

export const reindexCompanyTask: Task<{ companyId: string; afterId: string }> = {
  kind: 'reindex-company',
  run: (context, { companyId, afterId }) => reindexCompany(context, companyId, afterId),
};

/** A migration queues it for the entries that a new text rule has outdated. */
export const reindexJobsTask: Task<{ ids: string[] }> = {
  kind: 'reindex-jobs',
  run: (context, { ids }) =>
    inTransaction(context, async (tx) => {
      await locked(tx, tx.db.selectFrom('jobs').select('id').where('id', 'in', ids).orderBy('id')).execute();
      await indexJobs(tx, ids);
    }),
};
