import { type RawBuilder, sql, type SqlBool } from 'kysely';

/** A condition on `jobs`: since that instant or earlier, the job has taken no applications. */
export function wasClosedBy(instant: string): RawBuilder<SqlBool> {
  return sql`(jobs.deactivated_at <= ${instant} or jobs.suspended_at <= ${instant}
    or (jobs.closes_at <= ${instant} and coalesce(jobs.closing_moved_at, jobs.closes_at) <= ${instant})
    or jobs.company_id in (
      select company_id from company_members join users on users.id = company_members.user_id
      where role = 'owner' and users.suspended_at <= ${instant}))`;
}
