import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { addDays, DAY_MS, dayIn } from '../../../src/core/domain/calendar.js';
import { addJobs } from '../../support/many-jobs.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let employer;
beforeAll(async () => {
  employer = await server.employer();
});

const search = (input) => server.visitor().searchJobs(input);
const titles = async (query) => (await search({ query })).jobs.map(({ title }) => title);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function everyId(input, betweenPages = () => undefined) {
  const ids = [];
  let lastKey = null;
  do {
    const page = await search({ ...input, lastKey });
    ids.push(...page.jobs.map(({ id }) => id));
    lastKey = page.lastKey;
    await betweenPages(ids);
  } while (lastKey);
  return ids;
}

describe('ranking', () => {
  test('title stands above skills above body, and the newer above its equal', async () => {
    await employer.postJob({ title: 'Older Elixir' });
    await employer.postJob({ title: 'Newer Elixir' });
    await employer.postJob({ title: 'In skills', skills: ['Elixir'] });
    await employer.postJob({ title: 'In body', description: 'Elixir, Elixir and more Elixir.' });

    expect(await titles('elixir')).toEqual(['Newer Elixir', 'Older Elixir', 'In skills', 'In body']);
  });

  test('of several words, more in the title stands higher', async () => {
    const jobs = [
      { title: 'Staff Haskell' },
      { title: 'Staff with the skill', skills: ['Haskell'] },
      { title: 'Staff with a mention' },
      { title: 'Only the skill', skills: ['Haskell'] },
      { title: 'Only mentions' },
    ];
    for (const job of jobs) await employer.postJob({ ...job, description: 'Our staff write Haskell.' });

    expect(await titles('haskell staff')).toEqual(jobs.map(({ title }) => title));
  });
});

describe('past 1,000 matches', () => {
  let oldest, mentions;
  beforeAll(async () => {
    [oldest] = await addJobs(server, employer, [
      { title: 'Cobol Keeper', postedAt: '2019-01-01T00:00:00.000Z' },
    ]);
    const mention = (index) => ({
      title: 'Clerk',
      description: '<p>Some Cobol.</p>',
      workplace: index < 5 ? 'hybrid' : 'remote',
    });
    mentions = await addJobs(server, employer, times(1100, mention));
  });

  test('the oldest job still comes first by its title, and the count says that it stopped', async () => {
    const reply = await search({ query: 'cobol' });
    expect(reply.jobs[0].id).toBe(oldest);
    expect(reply).toMatchObject({ count: 1000, countCapped: true, facetsCapped: true });
  });

  test('paging reaches every match once, newest first', async () => {
    expect(await everyId({ query: 'cobol', limit: 100 })).toEqual([oldest, ...mentions.toReversed()]);
  });

  test('a filter finds and counts its few jobs among them exactly', async () => {
    const reply = await search({ query: 'cobol', workplace: ['hybrid'] });
    expect(reply).toMatchObject({ count: 5, countCapped: false, facetsCapped: true });
    expect(reply.facets.workplace).toContainEqual({ value: 'hybrid', count: 5 });
  });
});

describe('paging', () => {
  test.each([
    ['a word', 'fortran', { query: 'fortran' }, 'Fortran'],
    ['no query', 'pascal', { skills: ['Turbo'] }, 'Pascal'],
    ['a prefix that becomes a word', 'smalltalk', { query: 'smallt' }, 'Smallt'],
    ['a misspelling that becomes a word', 'prolog', { query: 'porlog' }, 'Porlog Prolog'],
  ])(
    '%s repeats and skips nothing while jobs are posted, edited and closed',
    async (_name, word, input, newTitle) => {
      const skills = input.skills ?? [];
      const job = (index) =>
        index % 2 ? { title: word, skills } : { title: 'Other', skills, description: `<p>${word}</p>` };
      const before = await addJobs(server, employer, times(13, job));

      const seen = await everyId({ ...input, limit: 3 }, async (ids) => {
        await employer.postJob({ title: newTitle, skills });
        await employer.updateJob({ userId: employer.id, id: before[0], location: `Room ${ids.length}` });
        await employer.deactivateJob({ jobId: ids.at(-1) });
      });

      expect(seen.toSorted()).toEqual(before.toSorted());
    },
  );

  test('jobs of one posting date all get a place when the serial numbers come round', async () => {
    const sameDay = times(3, () => ({ title: 'Algol', postedAt: '2020-02-02T00:00:00.000Z' }));
    const rewind =
      server.context.engine === 'postgres'
        ? sql`select setval('search_serial', 900000)`
        : sql`update search_serial set value = 900000`;
    for (let round = 0; round < 2; round++) {
      await rewind.execute(server.context.db);
      await addJobs(server, employer, sameDay);
    }
    expect(new Set(await everyId({ query: 'algol', limit: 2 })).size).toBe(6);
  });
});

describe('the index follows', () => {
  test('two imports at once that bring the same new words in opposite order', async () => {
    const jobs = times(500, (index) => ({ title: `Rigger ${index < 250 ? 'spinnaker' : 'bowsprit'}` }));
    await Promise.all([addJobs(server, employer, jobs), addJobs(server, employer, jobs.toReversed())]);

    expect(await search({ query: 'bowspirt' })).toMatchObject({ correctedQuery: 'bowsprit', count: 500 });
  });

  test('an edit, a deactivation and an activation', async () => {
    const { id } = await employer.postJob({ title: 'Beekeeper' });
    await employer.updateJob({ userId: employer.id, id, title: 'Shepherd' });
    expect([await titles('beekeeper'), await titles('shepherd')]).toEqual([[], ['Shepherd']]);

    await employer.deactivateJob({ jobId: id });
    expect(await search({ query: 'shepherd' })).toMatchObject({ count: 0, jobs: [] });
    expect((await search({ query: 'shephred' })).correctedQuery).toBeNull();

    await employer.activateJob({ jobId: id });
    expect(await titles('shepherd')).toEqual(['Shepherd']);
  });

  test("a company's new name, through more jobs than one batch", async () => {
    const renamed = await server.employer({ companyName: 'Quillfeather' });
    await addJobs(
      server,
      renamed,
      times(300, () => ({ title: 'Scribe' })),
    );
    await renamed.updateCompany({ name: 'Inkstone' });
    await server.drain();

    expect((await search({ query: 'quillfeather' })).count).toBe(0);
    expect((await search({ query: 'inkstone' })).facets.company).toEqual([{ value: 'Inkstone', count: 300 }]);
  });

  test("a company's deletion", async () => {
    const gone = await server.employer();
    await gone.postJob({ title: 'Lamplighter' });
    await server.context.db.deleteFrom('companies').where('id', '=', gone.user.company.id).execute();

    expect((await search({ query: 'lamplighter' })).count).toBe(0);
  });

  test('the end of the closing day, with no write at all', async () => {
    await employer.postJob({
      title: 'Harvester',
      timeZone: 'UTC',
      closesOn: addDays(dayIn(Date.now(), 'UTC'), 1),
    });
    expect(await titles('harvester')).toEqual(['Harvester']);

    await server.skip((2 * DAY_MS) / 1000);
    expect(await search({ query: 'harvester' })).toMatchObject({
      count: 0,
      jobs: [],
      facets: { company: [] },
    });
  });
});
