import { MIN_TOPIC_JOBS, TOPIC_KINDS } from '../../../core/contract/marketplace-vocabulary.js';
import type { ListedCompany, Topic } from '../../../core/contract/schemas/public-pages.js';
import { type JobResults, searchCalls } from '../../../core/contract/schemas/search.js';
import { TOPICS_IN_VIEW } from '../../../core/domain/browsing.js';
import { VERDICTS } from '../../../core/domain/eligibility.js';
import { choicesIn, searchUrlOf } from '../../../core/domain/job-search-url.js';
import { publicCompanyPath } from '../../../core/domain/paths.js';
import { nextPagePath, PUBLIC_PATHS } from '../../../core/domain/public-paths.js';
import { formatCountries } from '../../../core/messages/job-format.js';
import type { Context } from '../../context.js';
import { parseInput } from '../../http/parse-input.js';
import { Refusal } from '../../refusal.js';
import { isBillingOn } from '../billing/index.js';
import { publicImageUrl } from '../files/index.js';
import { type Listing, searchJobs } from '../jobs/index.js';
import { type Catalogue, type Counted, readCatalogue } from './catalogue.js';
import { type FoundPage, previewOf, readSetting, type Setting } from './setting.js';

const TOPICS_OF_A_KIND = 100;
const COMPANIES_AT_HOME = 8;
const COMPANIES_ON_A_PAGE = 60;
const HEADINGS = { skill: 'jobsIn', department: 'jobsInDepartment', country: 'jobsFrom' } as const;

function topicOf({ kind, value, path, count }: Counted, { locale }: Setting): Topic {
  return { kind, path, count, name: kind === 'country' ? formatCountries([value], locale) : value };
}

async function listedCompanies(context: Context, counted: Catalogue['companies']): Promise<ListedCompany[]> {
  const ids = counted.flatMap(({ id }) => id ?? []);
  const rows =
    ids.length > 0
      ? await context.db
          .selectFrom('companies')
          .select(['id', 'logoFileId', 'description'])
          .where('id', 'in', ids)
          .where('jobsHold', 'is', null)
          .execute()
      : [];
  return counted.flatMap(({ id, name, count }): ListedCompany[] => {
    if (!id)
      return [{ name, count, logoUrl: null, about: null, path: `/${searchUrlOf({ company: [name] })}` }];
    return rows
      .filter((row) => row.id === id)
      .map(({ logoFileId, description }) => ({
        ...{ name, count, path: publicCompanyPath(id) },
        logoUrl: logoFileId && publicImageUrl(context, logoFileId),
        about: description && previewOf(description),
      }));
  });
}

/** A mangled link still shows jobs: the first page, or failing that all of them. */
export async function searchByAddress(
  context: Context,
  attempts: object[],
  listing: Listing | null = null,
): Promise<JobResults> {
  const [search, ...others] = attempts;
  try {
    return await searchJobs(context, parseInput(searchCalls.searchJobs.input, search), listing);
  } catch (error) {
    if (error instanceof Refusal && others.length > 0) return searchByAddress(context, others, listing);
    throw error;
  }
}

/** The home page, or with `counted` that topic's. */
export async function searchPage(
  context: Context,
  setting: Setting,
  url: URL,
  counted?: Counted,
): Promise<FoundPage> {
  const { words, texts, frame } = setting;
  const catalogue = await readCatalogue(context);
  const topic = counted && { [counted.kind === 'skill' ? 'skills' : counted.kind]: [counted.value] };
  const [choices, lastKey] = [choicesIn(url.search), url.searchParams.get('after') || undefined];
  const search = { ...choices, ...topic, eligibleFrom: {}, eligibility: choices.eligibility ?? VERDICTS };
  const results = await searchByAddress(context, [{ ...search, lastKey }, search, { ...topic }]);

  const { name } = counted ? topicOf(counted, setting) : frame;
  const heading = counted && words[HEADINGS[counted.kind]](name);
  const topics = TOPIC_KINDS.flatMap((kind) =>
    catalogue.topics
      .filter((one) => one.kind === kind && one !== counted)
      .slice(0, counted ? TOPICS_IN_VIEW : TOPICS_OF_A_KIND),
  );
  const address = searchUrlOf(choices);
  const title = heading ?? (texts.headline || words.headline.join(' '));
  return {
    title,
    description: previewOf(
      heading ? `${heading}. ${words.introduction}` : texts.introduction || words.introduction,
    ),
    canonical: counted?.path ?? PUBLIC_PATHS.home,
    isIndexed: !address && !lastKey && (!counted || Math.min(counted.count, results.count) >= MIN_TOPIC_JOBS),
    page: {
      kind: 'search',
      heading: heading ?? (texts.headline || null),
      introduction: counted ? words.introduction : texts.introduction || null,
      topic: topic ?? null,
      address: lastKey ? nextPagePath(address, lastKey) : address,
      results,
      topics: topics.map((one) => topicOf(one, setting)),

      companies: counted
        ? []
        : await listedCompanies(context, catalogue.companies.slice(0, COMPANIES_AT_HOME)),
    },
  };
}

export async function topicsPage(context: Context, setting: Setting): Promise<FoundPage> {
  const topics = (await readCatalogue(context)).topics.map((one) => topicOf(one, setting));
  const { allTopics: title, topicsAbout: description } = setting.words;
  return {
    title,
    description,
    canonical: PUBLIC_PATHS.topics,
    isIndexed: topics.length > 0,
    page: { kind: 'topics', topics },
  };
}

export async function companiesPage(context: Context, { words }: Setting, url: URL): Promise<FoundPage> {
  const { companies } = await readCatalogue(context);
  const start = Math.max(0, Math.trunc(Number(url.searchParams.get('after')) || 0));
  const end = start + COMPANIES_ON_A_PAGE;
  return {
    title: words.companiesHiring,
    description: words.companiesAbout,
    canonical: PUBLIC_PATHS.companies,
    isIndexed: start === 0 && companies.length > 0,
    page: {
      kind: 'companies',
      companies: await listedCompanies(context, companies.slice(start, end)),
      nextPath: companies.length > end ? nextPagePath(PUBLIC_PATHS.companies, String(end)) : null,
    },
  };
}

/** The pages beside the jobs' that a search engine should list. */
export async function indexedPaths(context: Context): Promise<string[]> {
  const { topics, companies } = await readCatalogue(context);
  const { frame } = await readSetting(context);
  return [
    PUBLIC_PATHS.home,
    ...(companies.length > 0 ? [PUBLIC_PATHS.companies] : []),
    ...(topics.length > 0 ? [PUBLIC_PATHS.topics] : []),
    ...(isBillingOn(context) ? [PUBLIC_PATHS.pricing] : []),
    ...frame.footer.map(({ href }) => href),
    ...topics.map(({ path }) => path),
    ...companies.flatMap(({ id }) => (id ? publicCompanyPath(id) : [])),
  ];
}
