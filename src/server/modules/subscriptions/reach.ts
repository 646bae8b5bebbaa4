import { sql } from 'kysely';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Company } from '../../../core/contract/schemas/company-fields.js';
import { bestChange, countAble, type Crowd } from '../../../core/domain/reach.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import { containing } from '../../platform/database/like.js';
import { isApprovedToSearch } from '../approvals/index.js';
import { isOwnerSuspended, readCompany } from '../companies/index.js';
import { findableBy } from '../profiles/index.js';
import { hoursOf } from '../search/index.js';

async function findableCrowds({ db }: Context, companyId: string): Promise<Crowd[]> {
  const rows = await db
    .selectFrom('candidateEntries as entry')
    .select((eb) => ['country', 'hours', eb.fn.countAll<number>().as('count')])
    .where(findableBy(companyId))
    .groupBy(['country', 'hours'])
    .execute();
  return rows.map(({ hours, ...crowd }) => {
    const workingHours = hours ? hoursOf(hours) : null;
    return { ...crowd, timeZone: workingHours?.timeZone, workingHours };
  });
}

/** Those who asked to hear when this company hires where they are, on any board, and whom its search does not find. */
async function waitingCrowds({ db }: Context, company: Company, maySearch: boolean): Promise<Crowd[]> {
  const found = db
    .selectFrom('users')
    .innerJoin('candidateEntries as entry', 'entry.id', 'users.id')
    .select('users.id')
    .where(sql<boolean>`users.email = board_subscriptions.email`)
    .where(findableBy(company.id));
  const ownSites = db
    .selectFrom('sites')
    .select('id')
    .where('companyId', '=', company.id)
    .where('lists', '=', 'company');
  const rows = await db
    .selectFrom('boardSubscriptions')
    .select(['email', 'filters'])
    .where('confirmedAt', 'is not', null)
    .where((eb) =>
      eb.or([
        eb('siteId', 'in', ownSites),
        ...[company.id, `"company":[${JSON.stringify(company.name)}`].map(
          (named) => sql<boolean>`filters like ${containing(named)} escape '!'`,
        ),
      ]),
    )
    .$if(maySearch, (query) => query.where((eb) => eb.not(eb.exists(found))))
    .orderBy('askedAt')
    .execute();
  const places = rows.flatMap(({ email, filters }) => {
    const place = fromJson(filters).eligibleFrom;
    return place?.country ? [[email, { ...place, count: 1 }] as const] : [];
  });
  return [...new Map(places).values()];
}

/** Asking makes no request for approval, as a search does. */
export async function reachOf(
  context: Context,
  companyId: string,
  terms: ParsedInput<'measureReach'>,
): Promise<Reply<'measureReach'>> {
  const maySearch =
    (await isApprovedToSearch(context, companyId)) && !(await isOwnerSuspended(context, companyId));
  const findable = maySearch ? await findableCrowds(context, companyId) : [];
  const waiting = await waitingCrowds(context, await readCompany(context, companyId), maySearch);
  const now = context.now();
  return {
    candidates: maySearch ? countAble(terms, findable, now) : null,
    subscribers: countAble(terms, waiting, now),
    best: bestChange(terms, [...findable, ...waiting], now),
  };
}
