import { sql } from 'kysely';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { Context } from '../../context.js';
import { selectSummaries, summaryOf } from './read-jobs.js';

/** The company's post for general applications, open or not. */
export async function findGeneralJob(context: Context, companyId: string): Promise<JobSummary | null> {
  const row = await selectSummaries(context)
    .where('jobs.companyId', '=', companyId)
    // SQLite does not match a partial index against a bound value.
    .where('isGeneral', '=', sql.lit(1))
    .executeTakeFirst();
  return row ? summaryOf(context, row) : null;
}

/** That post, where a board or a company's page may link to it. */
export async function findListedGeneralJob(context: Context, companyId: string): Promise<JobSummary | null> {
  const general = await findGeneralJob(context, companyId);
  return general?.isOpen && !general.isUnlisted ? general : null;
}
