import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { searchCalls } from '../src/core/contract/schemas/search.js';
import { searchJobs } from '../src/server/modules/search/search-jobs.js';
import { addJobs } from '../tests/support/many-jobs.js';
import { useServer } from '../tests/support/server.js';
import { jobGenerator, RARE_WORD } from './generated-jobs.js';

const SIZES = (process.env.BENCH_JOBS ?? '10000,100000').split(',').map(Number);
const BATCH = 500;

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
  'no query': [{}, ''],
};

const server = useServer({ LOG_LEVEL: 'warn' });

async function medianMs(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other)[runs >> 1];
}

/** Without HTTP, as the scan is. */
function search(input) {
  return searchJobs(server.context, searchCalls.searchJobs.input.parse(input), null);
}

function scanFor(word) {
  const like = sql.raw(server.context.engine === 'postgres' ? 'ilike' : 'like');
  return sql`select count(*) from jobs where title ${like} ${`%${word}%`} or description ${like} ${`%${word}%`}`.execute(
    server.context.db,
  );
}

test('search beside a scan of the same jobs', async () => {
  const [employer, nextJob] = [await server.employer(), jobGenerator()];
  const atFirstSize = {};
  let stored = 0;
  for (const size of SIZES) {
    let writingMs = 0;
    const added = size - stored;
    for (; stored < size; stored += BATCH) {
      const jobs = Array.from({ length: BATCH }, nextJob);
      writingMs += await medianMs(1, () => addJobs(server, employer, jobs));
    }
    // Lets the index's housekeeping run, as it does within a minute of an import.
    await server.skip(60);

    const rows = {};
    for (const [name, [input, word]] of Object.entries(SEARCHES)) {
      const { jobs, count } = await search(input);
      expect(jobs).not.toEqual([]);
      const searchMs = await medianMs(51, () => search(input));
      const scanMs = word && (await medianMs(3, () => scanFor(word)));
      atFirstSize[name] ??= searchMs;
      rows[name] = {
        count,
        'search, ms': Number(searchMs.toFixed(1)),
        ...(word && { 'scan, ms': Math.round(scanMs), 'times faster': Math.round(scanMs / searchMs) }),
        [`times slower than at ${SIZES[0]}`]: Number((searchMs / atFirstSize[name]).toFixed(1)),
      };
    }
    console.log(
      `${server.context.engine}, ${size} jobs; ${(writingMs / added).toFixed(2)} ms to store and index each`,
    );
    console.table(rows);
  }
});
