import { sql } from 'kysely';
import type { CandidateResults, CandidateSearch } from '../../../../core/contract/schemas/search.js';
import { sharedHours } from '../../../../core/domain/eligibility.js';
import type { Context } from '../../../context.js';
import {
  columnFacet,
  type Condition,
  engineOf,
  type Filter,
  readerFor,
  runSearch,
  skillFacet,
  skillTag,
  storedHours,
  term,
  yearlyPay,
} from '../../search/index.js';
import { readCandidateCards } from '../candidate-cards.js';

/** Read from the profile itself, so that no stale entry can show someone who has gone private. */
export function findableBy(companyId: string): Condition {
  return sql`exists (select 1 from profiles where user_id = entry.id and visibility <> 'private')
    and not exists (select 1 from hidden_companies where user_id = entry.id and company_id = ${companyId})`;
}

async function filtersOf(reader: Context, { skills = [], pay, hours }: CandidateSearch): Promise<Filter[]> {
  const filters: Filter[] = skills.map((skill) => ({ match: term(skillTag(skill)) }));
  if (pay) {
    const most = yearlyPay(pay.max, pay.period);
    filters.push({ condition: sql`entry.currency = ${pay.currency} and entry.yearly_pay <= ${most}` });
  }
  if (hours?.minOverlap) {
    const now = reader.now();
    const hoursWhere = await storedHours(reader, 'candidateEntries');
    const enough = hoursWhere((theirs) => sharedHours(hours, theirs, now) >= hours.minOverlap);
    filters.push({ condition: sql`entry.hours in ${enough}` });
  }
  return filters;
}

export function searchCandidates(
  context: Context,
  search: CandidateSearch,
  companyId: string,
): Promise<CandidateResults> {
  return engineOf(context).reading(readerFor(context, search.query), async (reader) => {
    const { ids, ...found } = await runSearch(
      { reader, table: 'candidateEntries', limits: [{ condition: findableBy(companyId) }] },
      {
        query: search.query ?? '',
        limit: search.limit,
        lastKey: search.lastKey,
        filters: await filtersOf(reader, search),
        facets: {
          skills: skillFacet(search.skills),
          country: columnFacet('country', search.country),
          type: columnFacet('type', search.type),
        },
      },
    );
    const cards = await readCandidateCards(reader, ids);
    return { candidates: ids.flatMap((id) => cards.get(id) ?? []), ...found };
  });
}
