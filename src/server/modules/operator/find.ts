import { type RawBuilder, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { ListedAccount, ListedJob } from '../../../core/contract/schemas/operator.js';
import { fullName } from '../../../core/domain/text.js';
import { type Context, timestamp } from '../../context.js';
import { pageOf } from '../../platform/database/paging.js';
import { havingWords } from '../../platform/database/text-filter.js';
import { notFound } from '../../refusal.js';
import { holdOf } from '../jobs/index.js';

const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

/** Text with an id in it, such as a pasted link, finds that row. Other text must have each word in some column. */
async function matching<Schema, Table extends keyof Schema, Row>(
  context: Context,
  rows: SelectQueryBuilder<Schema, Table, Row>,
  query: string,
  idColumn: string,
  columns: string[],
): Promise<RawBuilder<SqlBool>> {
  const id = ID.exec(query.toLowerCase())?.[0];
  if (id) return sql`${sql.ref(idColumn)} = ${id}`;
  const all = sql.join(
    columns.map((column) => sql`coalesce(${sql.ref(column)}, '')`),
    sql` || ' ' || `,
  );
  return havingWords(context.engine, rows, sql`(${all})`, query);
}

export async function findAccounts(
  context: Context,
  input: ParsedInput<'findAccounts'>,
): Promise<Reply<'findAccounts'>> {
  let query = context.db
    .selectFrom('users')
    .leftJoin('companyMembers', 'companyMembers.userId', 'users.id')
    .leftJoin('companies', 'companies.id', 'companyId')
    .leftJoin('operators', 'operators.userId', 'users.id')
    .select([
      'users.id',
      'email',
      'firstName',
      'lastName',
      'users.createdAt',
      'suspendedAt',
      'suspensionReason',
    ])
    .select(['companyId', 'companies.name', 'role', 'operators.userId as operatorId'])
    .where('contactEmail', 'is', null);
  if (input.query)
    query = query.where(
      await matching(context, query, input.query, 'users.id', [
        'email',
        'firstName',
        'lastName',
        'companies.name',
      ]),
    );
  if (input.only) query = query.where('suspendedAt', 'is not', null);
  const { rows, ...page } = await pageOf(query, 'users', input);
  const items = rows.map(({ firstName, lastName, companyId, name, role, operatorId, ...row }) => ({
    ...row,
    name: fullName({ firstName, lastName }),
    company: companyId && name && role ? { id: companyId, name, role } : null,
    isOperator: operatorId !== null,
  }));
  return { items, ...page };
}

/** A job that was declined is suspended, and waits no longer. */
export const IS_WAITING: RawBuilder<SqlBool> = sql`(awaits_approval = 1 and status = 'active' and suspended_at is null)`;

export async function findJobs(context: Context, input: ParsedInput<'findJobs'>): Promise<Reply<'findJobs'>> {
  let query = context.db
    .selectFrom('jobs')
    .innerJoin('companies', 'companies.id', 'companyId')
    .select(['jobs.id', 'title', 'status', 'jobs.createdAt', 'suspendedAt', 'suspensionReason', 'jobsHold'])
    .select(['companies.name as companyName', 'userId as posterId', 'awaitsApproval', 'featuredUntil'])
    .select((eb) =>
      eb.selectFrom('importedJobs').select('jobId').whereRef('jobId', '=', 'jobs.id').as('originId'),
    );
  if (input.query)
    query = query.where(
      await matching(context, query, input.query, 'jobs.id', ['title', 'jobs.companyName', 'companies.name']),
    );
  const now = timestamp(context);
  if (input.only === 'suspended') query = query.where('suspendedAt', 'is not', null);
  if (input.only === 'waiting') query = query.where(IS_WAITING);
  if (input.only === 'featured') query = query.where('featuredUntil', '>', now);
  const { rows, ...page } = await pageOf(query, 'jobs', input);
  return {
    items: rows.map(({ jobsHold, originId, ...row }) => ({
      ...row,
      hold: holdOf({ ...row, jobsHold }),
      awaitsApproval: row.awaitsApproval === 1,
      isImported: originId !== null,
      featuredUntil: row.featuredUntil && row.featuredUntil > now ? row.featuredUntil : null,
    })),
    ...page,
  };
}

export async function listedAccount(context: Context, id: string): Promise<ListedAccount> {
  const [account] = (await findAccounts(context, { query: id, limit: 1 })).items;
  if (!account) throw notFound('account');
  return account;
}

export async function listedJob(context: Context, id: string): Promise<ListedJob> {
  const [job] = (await findJobs(context, { query: id, limit: 1 })).items;
  if (!job) throw notFound('job');
  return job;
}
