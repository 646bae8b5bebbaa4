import type { SelectQueryBuilder } from 'kysely';
import type { CompanyHold, JobHold } from '../../../core/contract/operator-vocabulary.js';
import type { Job, JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { HiringProcess, ProcessRecord, Stage } from '../../../core/contract/schemas/stages.js';
import { slugOf } from '../../../core/domain/job-links.js';
import { type Context, timestamp } from '../../context.js';
import { countOf } from '../../platform/database/count.js';
import { fromJson } from '../../platform/database/json-column.js';
import type { Tables } from '../../platform/database/schema.js';
import { notFound } from '../../refusal.js';
import type { Viewer } from '../companies/index.js';
import { publicImageUrl } from '../files/index.js';
import { type Employer, mayManage, roleOn } from './access.js';
import { richTextNodes } from './rich-text.js';
import type { JobRow } from './tables.js';

export type SummaryRow = Omit<
  JobRow,
  | 'description'
  | 'closingMovedAt'
  | 'deactivatedAt'
  | 'suspensionReason'
  | 'stages'
  | 'processRecord'
  | 'setupVersion'
> & {
  ownName: string;
  jobsHold: CompanyHold | null;
  logoFileId: string | null;
  privacyUrl: string | null;
  replyRate: number | null;
};

/** Jobs without their descriptions, ready for `summaryOf`. */
export function selectSummaries(
  context: Context,
): SelectQueryBuilder<Tables, 'jobs' | 'companies', SummaryRow> {
  return context.db
    .selectFrom('jobs')
    .innerJoin('companies', 'companies.id', 'jobs.companyId')
    .select(['jobs.id', 'companyId', 'userId', 'status', 'version', 'title', 'companyName', 'employmentType'])
    .select([
      'jobs.department',
      'workplace',
      'location',
      'hiresFrom',
      'hours',
      'salary',
      'skills',
      'questions',
      'furtherFile',
      'futureRoles',
      'closesOn',
      'closesAt',
    ])
    .select([
      'timeZone',
      'replyWithinDays',
      'applyUrl',
      'externalId',
      'isGeneral',
      'isDraft',
      'isUnlisted',
      'postedAt',
      'suspendedAt',
      'awaitsApproval',
      'featuredUntil',
      'jobs.createdAt',
      'jobs.updatedAt',
    ])
    .select(['companies.name as ownName', 'companies.logoFileId', 'companies.privacyUrl', 'jobsHold'])
    .select((eb) =>
      eb
        .selectFrom('replyRates')
        .select('percent')
        .whereRef('replyRates.companyId', '=', 'jobs.companyId')
        .as('replyRate'),
    );
}

export function holdOf({
  suspendedAt,
  jobsHold,
  awaitsApproval,
}: Pick<SummaryRow, 'suspendedAt' | 'jobsHold' | 'awaitsApproval'>): JobHold | null {
  return suspendedAt ? 'suspended' : (jobsHold ?? (awaitsApproval ? 'awaiting-approval' : null));
}

export function summaryOf(context: Context, row: SummaryRow): JobSummary {
  const hold = holdOf(row);
  return {
    id: row.id,
    slug: slugOf(row.title),
    userId: row.userId,
    company: {
      id: row.companyId,
      name: row.ownName,
      logoUrl: row.logoFileId && publicImageUrl(context, row.logoFileId),
      privacyUrl: row.privacyUrl,
    },
    companyName: row.companyName ?? row.ownName,
    title: row.title,
    department: row.department,
    employmentType: row.employmentType,
    workplace: row.workplace,
    location: row.location,
    hiresFrom: fromJson(row.hiresFrom),
    hours: fromJson(row.hours),
    salary: fromJson(row.salary),
    skills: fromJson(row.skills),
    questions: fromJson(row.questions),
    furtherFile: fromJson(row.furtherFile),
    futureRoles: fromJson(row.futureRoles),
    closesOn: row.closesOn,
    timeZone: row.timeZone,
    replyWithinDays: row.replyWithinDays,
    replyRate: row.replyRate,
    applyUrl: row.applyUrl,
    externalId: row.externalId,
    isGeneral: row.isGeneral === 1,
    isDraft: row.isDraft === 1,
    isUnlisted: row.isUnlisted === 1,
    status: row.status,
    hold,
    isOpen: row.status === 'active' && !hold && (row.closesAt === null || row.closesAt > timestamp(context)),
    version: row.version,
    postedAt: row.postedAt,
    updatedAt: row.updatedAt,
  };
}

export async function readSummaries(context: Context, ids: string[]): Promise<Map<string, JobSummary>> {
  const rows = ids.length > 0 ? await selectSummaries(context).where('jobs.id', 'in', ids).execute() : [];
  return new Map(rows.map((row) => [row.id, summaryOf(context, row)]));
}

export async function readSummary(context: Context, id: string): Promise<JobSummary> {
  const job = (await readSummaries(context, [id])).get(id);
  if (!job) throw notFound('job');
  return job;
}

/** A job that the employer does not manage answers as an unknown one does. */
export async function readOwnSummary(context: Context, employer: Employer, id: string): Promise<JobSummary> {
  const job = await readSummary(context, id);
  if (!(await mayManage(context, employer, { companyId: job.company.id, jobId: id }))) throw notFound('job');
  return job;
}

/** To everyone but its own team, a draft or a held job answers as an unknown one does. */
export async function readShownJob(context: Context, id: string, viewer: Viewer | null = null): Promise<Job> {
  const job = await readJob(context, id);
  if ((job.hold || job.isDraft) && !(await roleOn(context, viewer, { companyId: job.company.id, jobId: id })))
    throw notFound('job');
  return job;
}

export function processOf(stages: Stage[], record: ProcessRecord | null): HiringProcess | null {
  if (stages.length === 0) return null;
  return {
    steps: stages.map(({ name, days }) => ({ name, days })),
    days: stages.reduce<number | null>(
      (sum, { days }) => (sum === null || days === null ? null : sum + days),
      0,
    ),
    record,
  };
}

export async function readJob(context: Context, id: string): Promise<Job> {
  const row = await selectSummaries(context)
    .select(['jobs.description', 'stages', 'processRecord'])
    .where('jobs.id', '=', id)
    .executeTakeFirst();
  if (!row) throw notFound('job');
  return {
    ...summaryOf(context, row),
    description: row.description,
    descriptionNodes: richTextNodes(row.description),
    process: processOf(fromJson(row.stages), fromJson(row.processRecord)),
  };
}

export function countActiveJobs({ db }: Context, companyId: string): Promise<number> {
  return countOf(db.selectFrom('jobs').where((eb) => eb.and({ companyId, status: 'active', isGeneral: 0 })));
}
