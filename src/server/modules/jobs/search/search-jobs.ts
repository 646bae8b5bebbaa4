import { sql } from 'kysely';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import type { JobResults, JobSearch } from '../../../../core/contract/schemas/search.js';
import { DAY_MS } from '../../../../core/domain/calendar.js';
import { type JobFilterName, type JobFilterWith, RECENT_DAYS } from '../../../../core/domain/job-filters.js';
import { type Context, timestamp } from '../../../context.js';
import {
  columnFacet,
  engineOf,
  type FacetRule,
  type Filter,
  firstKeyOf,
  hasAnyName,
  hasAnyTag,
  nameKey,
  readerFor,
  runSearch,
  SEPARATOR,
  skillFacet,
  skillTag,
  tagOf,
  term,
  yearlyPay,
} from '../../search/index.js';
import { readSummaries } from '../read-jobs.js';
import { countryFilter, eligibilityFacet } from './eligibility-facet.js';
import { departmentTag, FEATURED_TAG, namedCompanyTags } from './index-jobs.js';
import { type Listing, listingLimits } from './listing.js';

/** The filters that no facet applies. The query is matched apart, and `eligibleFrom` serves `eligibility`. */
type PlainFilter = Exclude<JobFilterName, JobFilterWith<'hasFacet'> | 'query' | 'eligibleFrom'>;

function since(column: 'postedAt' | 'createdAt', moment: string | number | undefined): Filter | undefined {
  if (moment === undefined) return undefined;
  const instant = new Date(moment).toISOString();
  return {
    condition: sql`${sql.ref(`entry.${column}`)} >= ${instant}`,
    ...(column === 'postedAt' && { firstKey: firstKeyOf(instant) }),
  };
}

function recencyFacet(context: Context, chosenDays?: number): FacetRule {
  const daysAgo = (days: number): number => context.now().getTime() - days * DAY_MS;
  // What was posted within a day was also posted within a week.
  const cases = RECENT_DAYS.map(
    (days, index) =>
      sql`when entry.posted_at >= ${new Date(daysAgo(days)).toISOString()} then ${RECENT_DAYS.slice(index).join(SEPARATOR)}`,
  );
  const filter = since('postedAt', chosenDays && daysAgo(chosenDays));
  const longest = Math.max(...RECENT_DAYS);
  return {
    select: sql`case ${sql.join(cases, sql` `)} end`,
    filter,
    range: chosenDays && chosenDays >= longest ? filter : since('postedAt', daysAgo(longest)),
  };
}

function salaryFacet(salary: JobSearch['salary']): FacetRule {
  if (!salary) return columnFacet('currency');
  const { filter, ...rule } = columnFacet('currency', [salary.currency]);
  return {
    ...rule,
    filter: { ...filter, condition: sql`entry.yearly_pay >= ${yearlyPay(salary.min, salary.period)}` },
  };
}

function companyFacet(chosen: string[] = []): FacetRule {
  const tags = chosen.flatMap(namedCompanyTags);
  return { select: sql`entry.company_name`, keyOf: nameKey, chosen, filter: hasAnyTag(tags) };
}

function departmentFacet(chosen: string[] = []): FacetRule {
  return {
    select: sql`entry.department`,
    keyOf: nameKey,
    chosen,
    filter: hasAnyName(chosen, departmentTag),
  };
}

function plainFilters({ country, externalId = [], postedSince, createdSince }: JobSearch): Filter[] {
  const filters: Record<PlainFilter, Filter | undefined> = {
    country: countryFilter(country),
    externalId: hasAnyTag(externalId.map((value) => tagOf('externalId', value))),
    postedSince: since('postedAt', postedSince),
    createdSince: since('createdAt', createdSince),
  };
  return Object.values(filters).filter((filter) => filter !== undefined);
}

/** The open jobs that a site lists, or all. A `title` takes the place of the query, and is sought in titles only. */
export function searchJobs(
  context: Context,
  search: JobSearch & { title?: string },
  listing: Listing | null,
): Promise<JobResults> {
  const query = search.title || (search.query ?? '');
  return engineOf(context).reading(readerFor(context, query), async (reader) => {
    const limits: Filter[] = [
      { condition: sql`entry.closes_at is null or entry.closes_at > ${timestamp(reader)}` },
      ...(listing ? listingLimits(listing) : []),
    ];
    const featuring: Filter = {
      match: term(FEATURED_TAG),
      condition: sql`exists (select 1 from jobs where jobs.id = entry.id and featured_until > ${timestamp(reader)})`,
    };
    const { ids, featuredIds, ...found } = await runSearch(
      { reader, table: 'jobEntries', limits },
      {
        query,
        isTitleOnly: Boolean(search.title),
        limit: search.limit,
        lastKey: search.lastKey,
        filters: plainFilters(search),
        featuring: listing ? undefined : featuring,
        facets: {
          workplace: columnFacet('workplace', search.workplace),
          employmentType: columnFacet('employmentType', search.employmentType),
          skills: { ...skillFacet(search.skills), filter: hasAnyName(search.skills, skillTag) },
          company: companyFacet(search.company),
          department: departmentFacet(search.department),
          salary: salaryFacet(search.salary),
          postedWithinDays: recencyFacet(reader, search.postedWithinDays),
          eligibility: await eligibilityFacet(reader, search),
        },
      },
    );
    const jobs = await readSummaries(reader, [...ids, ...(featuredIds ?? [])]);
    // A job may have been closed since its entry was read.
    const openAmong = (wanted: string[]): JobSummary[] =>
      wanted.flatMap((id) => jobs.get(id) ?? []).filter(({ isOpen }) => isOpen);
    return { jobs: openAmong(ids), ...(featuredIds && { featured: openAmong(featuredIds) }), ...found };
  });
}
