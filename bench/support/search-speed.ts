import { sql } from 'kysely';
import { expect } from 'vitest';
import { searchCalls } from '../../src/core/contract/schemas/search.js';
import { searchJobs } from '../../src/server/modules/jobs/search/search-jobs.js';
import { elapsedMs, median, medianMs, rounded } from './figures.js';
import { COMMONEST, RARE_WORD } from './generated-jobs.js';

/** Each search, and the word that the scan beside it looks for. */
const SEARCHES = {
  'rare word': [{ query: RARE_WORD }, RARE_WORD],
  'very common word': [{ query: 'experience' }, 'experience'],
  'two words': [{ query: 'senior python' }, 'python'],
  prefix: [{ query: 'engin' }, 'engin'],
  misspelling: [{ query: 'pyhton' }, 'pyhton'],
  'filters with eligibility': [
    {
      query: 'engineer',
      workplace: ['remote'],
      salary: { min: 80_000, currency: 'USD' },
      eligibleFrom: { country: 'BR', timeZone: 'America/Sao_Paulo' },
    },
    'engineer',
  ],
  'phrase of common words': [{ query: '"product team"' }, 'product team'],
  'one word, repeated': [{ query: 'the '.repeat(50) }, 'the'],
  'no query': [{}, ''],
};

function scanFor({ db, engine }, word) {
  const like = sql.raw(engine === 'postgres' ? 'ilike' : 'like');
  return sql`select count(*) from jobs where title ${like} ${`%${word}%`} or description ${like} ${`%${word}%`}`.execute(
    db,
  );
}

/** Times each search without HTTP and its cache, as the scan beside it is. */
export async function timeSearches(context) {
  const times = {};
  for (const [name, [input, word]] of Object.entries(SEARCHES)) {
    const search = () => searchJobs(context, searchCalls.searchJobs.input.parse(input), null);
    expect((await search()).jobs).not.toEqual([]);
    times[name] = {
      searchMs: await medianMs(101, search),
      scanMs: word && (await medianMs(3, () => scanFor(context, word))),
    };
  }
  return times;
}

const SIX_FILTERS = {
  workplace: ['remote'],
  employmentType: ['full-time'],
  skills: ['React', 'SQL'],
  salary: { min: 80_000, currency: 'USD' },
  postedWithinDays: 30,
  eligibleFrom: { country: 'BR', timeZone: 'America/Sao_Paulo' },
};
const COMMON_PAIRS = COMMONEST.slice(0, 4).flatMap((one) =>
  COMMONEST.slice(0, 4).map((other) => `"${one} ${other}"`),
);

/** An ordinary query, and then the slowest that we know how to write in 200 characters. */
const HARD_QUERIES = {
  python: 'python',
  'the, 50 times': 'the '.repeat(50),
  'the 6 commonest words': COMMONEST.slice(0, 6).join(' '),
  'a phrase of the 3 commonest': `"${COMMONEST.slice(0, 3).join(' ')}"`,
  'the 15 commonest words': COMMONEST.join(' '),
  'a prefix of one letter': 'the and to b',
  'a phrase of 49 times the': `"${'the '.repeat(49)}"`,
  '16 phrases of common words': COMMON_PAIRS.join(' '),
  'those phrases excluded': COMMON_PAIRS.map((pair) => `-${pair}`).join(' '),
};

/** The queries take turns, so that a slow moment of the machine is shared by all. */
export async function timeFilteredSearches(context) {
  const times = Object.fromEntries(Object.keys(HARD_QUERIES).map((name) => [name, []]));
  for (let round = 0; round < 41; round++)
    for (const [name, query] of Object.entries(HARD_QUERIES)) {
      const input = searchCalls.searchJobs.input.parse({ query, ...SIX_FILTERS });
      times[name].push(await elapsedMs(() => searchJobs(context, input, null)));
    }
  const rowOf = (ms) => ({ ms: rounded(ms, 1), '÷ python': rounded(ms / median(times.python), 1) });
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, rowOf(median(each))]));
}
