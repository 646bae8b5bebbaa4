import type { ParsedInput, Reply } from '../../../../core/contract/route.js';
import type { StoredFile } from '../../../../core/contract/schemas/files.js';
import type { Context } from '../../../context.js';
import { pageOf } from '../../../platform/database/paging.js';
import { notFound } from '../../../refusal.js';
import type { Viewer } from '../../companies/index.js';
import { findFile, withLink } from '../../files/index.js';
import { type Employer, isSeenBy, mayManage, readSummary, roleOn } from '../../jobs/index.js';
import type { ApplicationRow } from '../tables.js';
import { countApplicants } from './applicant-counts.js';
import { companyViews } from './company-views.js';
import { withResumeTexts } from './resume-texts.js';

/** A live application that the viewer may see, whole or as an interviewer. */
export async function readSeenApplication(
  context: Context,
  viewer: Viewer,
  id: string,
): Promise<ApplicationRow & { isPartial: boolean }> {
  const row = await context.db
    .selectFrom('applications')
    .selectAll()
    .where('id', '=', id)
    .where(isSeenBy(viewer, 'applications'))
    .where('withdrawnAt', 'is', null)
    .executeTakeFirst();
  if (!row) throw notFound('application');
  return { ...row, isPartial: !(await mayManage(context, viewer, row)) };
}

async function withdrawnAmong(
  context: Context,
  viewer: Viewer,
  jobId: string,
  ids: string[],
): Promise<string[]> {
  const rows = await context.db
    .selectFrom('applications')
    .select('id')
    .where('jobId', '=', jobId)
    .where('id', 'in', ids)
    .where(isSeenBy(viewer, 'applications'))
    .where('withdrawnAt', 'is not', null)
    .execute();
  return rows.map(({ id }) => id);
}

export async function listApplicants(
  context: Context,
  employer: Employer,
  input: ParsedInput<'listApplicants'>,
): Promise<Reply<'listApplicants'>> {
  const job = await readSummary(context, input.jobId);
  if (!(await roleOn(context, employer, { companyId: job.company.id, jobId: job.id }))) throw notFound('job');
  let query = context.db
    .selectFrom('applications')
    .selectAll()
    .where('jobId', '=', job.id)
    .where(isSeenBy(employer, 'applications'))
    .where('withdrawnAt', 'is', null);
  if (input.status) query = query.where('status', '=', input.status);
  if (input.ids) query = query.where('id', 'in', input.ids);
  const { rows, ...page } = await pageOf(query, 'applications', input);
  const applicants = await companyViews(context, employer, rows);
  const countsOf = await countApplicants(context, employer, [job.id]);
  return {
    applicants: input.withResumeText ? await withResumeTexts(context, applicants) : applicants,
    counts: countsOf(job.id).byStatus,
    ...(input.ids && { withdrawnIds: await withdrawnAmong(context, employer, job.id, input.ids) }),
    ...page,
  };
}

export async function sentFileOf(
  context: Context,
  reader: Viewer,
  id: string,
  column: 'resumeFileId' | 'furtherFileId',
): Promise<StoredFile> {
  const row = await context.db.selectFrom('applications').selectAll().where('id', '=', id).executeTakeFirst();
  const mayRead = row && (row.userId === reader.userId || (await readSeenApplication(context, reader, id)));
  const file = mayRead && row[column] && (await findFile(context, row[column]));
  if (!file) throw notFound(column === 'resumeFileId' ? 'résumé' : 'file');
  return withLink(context, file);
}
