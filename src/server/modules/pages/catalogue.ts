import {
  MIN_TOPIC_JOBS,
  TOPIC_KINDS,
  type TopicKind,
} from '../../../core/contract/marketplace-vocabulary.js';
import { fold } from '../../../core/domain/fold-text.js';
import { formatCountries } from '../../../core/messages/job-format.js';
import type { Config } from '../../config.js';
import { aside, type Context, timestamp } from '../../context.js';
import { changeStamp } from '../../platform/database/change-stamp.js';
import { ANYWHERE } from '../jobs/index.js';
import { nameKey, SEPARATOR } from '../search/index.js';

const ENTRIES_AT_ONCE = 2000;
/** A marketplace with more jobs than one batch is counted at most this often. */
const RECOUNT_SECONDS = 300;
/** Time alone closes jobs too. */
const SMALL_RECOUNT_SECONDS = 10;

export interface Counted {
  kind: TopicKind;
  /** The most used spelling, or a country's code. */
  value: string;
  path: string;
  count: number;
}

/** What the open jobs are about, and who offers them. Each list has the most jobs first. */
export interface Catalogue {
  /** Those with enough jobs for a page. */
  topics: Counted[];
  /** Every topic, however thin, by the path of each of its spellings. */
  byPath: Map<string, Counted>;
  /** `id` is null for a company that only an import names. */
  companies: { id: string | null; name: string; count: number }[];
}

function topicPath(kind: TopicKind, value: string): string {
  const name = kind === 'country' ? formatCountries([value], 'en') : value;
  const words = fold(name)
    .toLowerCase()
    .replaceAll('+', ' plus ')
    .replaceAll('#', ' sharp ')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return `/home/${kind}/${encodeURIComponent(words?.join('-') ?? '-')}`;
}

function mostFirst<Item extends { count: number }>(
  items: Iterable<Item>,
  nameOf: (item: Item) => string,
): Item[] {
  return [...items].sort((one, other) => other.count - one.count || (nameOf(one) < nameOf(other) ? -1 : 1));
}

function topicsOf(spellings: Record<TopicKind, Map<string, number>>): Omit<Catalogue, 'companies'> {
  const anywhere = spellings.country.get(ANYWHERE) ?? 0;
  spellings.country.delete(ANYWHERE);
  const byPath = new Map<string, Counted>();
  for (const kind of TOPIC_KINDS) {
    const byKey = new Map<string, Counted>();
    const counted = [...spellings[kind]].map(([value, count]) => ({ value, count }));
    for (const { value, count } of mostFirst(counted, (one) => one.value)) {
      const [key, path] = [kind === 'country' ? value : nameKey(value), topicPath(kind, value)];
      const topic = byKey.get(key) ?? { kind, value, path, count: kind === 'country' ? anywhere : 0 };
      topic.count += count;
      byKey.set(key, topic);
      if (!byPath.has(path)) byPath.set(path, topic);
    }
  }
  const full = [...byPath].flatMap(([path, topic]) =>
    path === topic.path && topic.count >= MIN_TOPIC_JOBS ? topic : [],
  );
  return { byPath, topics: mostFirst(full, ({ path }) => path) };
}

async function countOpenJobs(context: Context): Promise<Catalogue & { size: number }> {
  const spellings: Record<TopicKind, Map<string, number>> = {
    skill: new Map(),
    department: new Map(),
    country: new Map(),
  };
  const companies = new Map<string, Catalogue['companies'][number]>();
  const add = (kind: TopicKind, values: string[] = []): void =>
    values.forEach((value) => spellings[kind].set(value, (spellings[kind].get(value) ?? 0) + 1));

  let size = 0;
  for (let after: number | undefined = Number.MIN_SAFE_INTEGER; after !== undefined;) {
    const from: number = after;
    const rows = await context.db
      .selectFrom('jobEntries as entry')
      .innerJoin('jobs', 'jobs.id', 'entry.id')
      .innerJoin('companies', 'companies.id', 'jobs.companyId')
      .select([
        'key',
        'entry.skills',
        'entry.department',
        'entry.workplace',
        'entry.hiresFrom',
        'entry.companyName',
        'companyId',
        'name',
        'jobsHold',
      ])
      .where('key', '>', from)
      .where((eb) => eb('entry.closesAt', 'is', null).or('entry.closesAt', '>', timestamp(context)))
      .orderBy('key')
      .limit(ENTRIES_AT_ONCE)
      .execute();
    for (const { skills, department, workplace, hiresFrom, companyName, companyId, name } of rows.filter(
      ({ jobsHold }) => !jobsHold,
    )) {
      // A topic's page is headed "Remote".
      if (workplace !== 'onsite') {
        add('skill', skills?.split(SEPARATOR));
        add('department', department ? [department] : []);
        add('country', hiresFrom?.split(' '));
      }
      const id = name === companyName ? companyId : null;
      const company = companies.get(id ?? nameKey(companyName)) ?? { id, name: companyName, count: 0 };
      companies.set(id ?? nameKey(companyName), { ...company, count: company.count + 1 });
    }
    size += rows.length;
    after = rows[ENTRIES_AT_ONCE - 1]?.key;
  }
  return { ...topicsOf(spellings), companies: mostFirst(companies.values(), ({ name }) => name), size };
}

interface Kept {
  stamp: string;
  countedAt: string;
  counting: ReturnType<typeof countOpenJobs>;
  /** The last count of a large marketplace, which serves while the next is made. */
  large?: Catalogue;
}

const kept = new WeakMap<Config, Kept>();

export async function readCatalogue(context: Context): Promise<Catalogue> {
  const stamp = await changeStamp(context);
  const last = kept.get(context.config);
  if (last?.large && last.countedAt > timestamp(context, -RECOUNT_SECONDS)) return last.large;
  if (last?.stamp === stamp && last.countedAt > timestamp(context, -SMALL_RECOUNT_SECONDS))
    return last.counting;

  const next: Kept = {
    stamp,
    countedAt: timestamp(context),
    counting: countOpenJobs(aside(context)),
    large: last?.large,
  };
  kept.set(context.config, next);
  next.counting.then(
    (catalogue) => (next.large = catalogue.size > ENTRIES_AT_ONCE ? catalogue : undefined),
    () => kept.delete(context.config),
  );
  return next.large ?? next.counting;
}
