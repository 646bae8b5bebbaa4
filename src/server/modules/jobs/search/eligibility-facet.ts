import { type RawBuilder, sql } from 'kysely';
import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import type { JobFilters } from '../../../../core/contract/schemas/search-filters.js';
import {
  eligibilityOf,
  type Verdict,
  VERDICTS,
  type Whereabouts,
} from '../../../../core/domain/eligibility.js';
import { memoized } from '../../../../core/domain/memoized.js';
import type { Context } from '../../../context.js';
import {
  type Condition,
  type FacetRule,
  type Filter,
  hoursKey,
  hoursOf,
  storedHours,
} from '../../search/index.js';
import { ANYWHERE } from './index-jobs.js';

function hiresFromCountry(country: string): Condition {
  return sql`(entry.hires_from = ${ANYWHERE} or entry.hires_from like ${`%${country}%`})`;
}

export function countryFilter(countries: string[] = []): Filter | undefined {
  if (countries.length === 0) return undefined;
  return { condition: sql<boolean>`${sql.join(countries.map(hiresFromCountry), sql` or `)}` };
}

/** Evaluates `eligibilityOf` once for each distinct list of countries and of hours. A job gets the worse of its two verdicts. */
async function verdictOfEntry(reader: Context, person: Whereabouts): Promise<RawBuilder<Verdict>> {
  const now = reader.now();
  const hoursWhere = await storedHours(reader, 'jobEntries');
  const verdictOn = memoized(
    (key) => eligibilityOf({ hiresFrom: 'anywhere', hours: hoursOf(key) }, person, now).verdict,
  );
  const hoursThatAre = (verdict: Verdict): RawBuilder<unknown> =>
    hoursWhere((hours) => verdictOn(hoursKey(hours)) === verdict);
  const verdictFor = (hiresFrom: HiresFrom | null): RawBuilder<Verdict> =>
    sql.lit(eligibilityOf({ hiresFrom, hours: null }, person, now).verdict);

  return sql`case
    when entry.hours in ${hoursThatAre('ineligible')} then 'ineligible'
    when entry.hires_from is null then ${verdictFor(null)}
    when not ${person.country ? hiresFromCountry(person.country) : sql`(entry.hires_from = ${ANYWHERE})`}
      then ${verdictFor([])}
    when entry.hours in ${hoursThatAre('unknown')} then 'unknown'
    else ${verdictFor('anywhere')} end`;
}

export async function eligibilityFacet(
  reader: Context,
  { eligibleFrom, eligibility }: JobFilters,
): Promise<FacetRule> {
  if (!eligibleFrom) return { select: sql`cast(null as text)` };
  const select = await verdictOfEntry(reader, eligibleFrom);
  const verdicts: Verdict[] = eligibility?.length ? eligibility : ['eligible'];
  // Screens ask for every verdict, to show the counts before the filter is turned on.
  if (VERDICTS.every((verdict) => verdicts.includes(verdict))) return { select };
  return { select, filter: { condition: sql`${select} in (${sql.join(verdicts)})` } };
}
