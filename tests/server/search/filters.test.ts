import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY_MS } from '../../../src/core/domain/calendar.js';
import { eligibilityOf } from '../../../src/core/domain/eligibility.js';
import { PARTNER, refusalOf } from '../../support/clients.js';
import { anyJob, anyPerson } from '../../support/eligibility-cases.js';
import { addJobs } from '../../support/many-jobs.js';
import { useServer } from '../../support/server.js';

const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();
const pay = (min, max, currency, period) => ({ min, max, currency, period });
const hours = (timeZone, minOverlap) => ({ timeZone, start: '09:00', end: '17:00', minOverlap });
const counts = (facet) => Object.fromEntries(facet.map(({ value, count }) => [value, count]));

describe('filters', () => {
  const server = useServer();
  const search = (input) => server.visitor().searchJobs(input);
  const titles = async (input) =>
    (await search(input)).jobs
      .map(({ title }) => title)
      .sort()
      .join('');
  let north, south;

  beforeAll(async () => {
    [north, south] = [
      await server.employer({ companyName: 'North' }),
      await server.employer({ companyName: 'South' }),
    ];
    await addJobs(server, north, [
      {
        title: 'A',
        department: 'Customer Care',
        workplace: 'remote',
        employmentType: 'full-time',
        skills: ['Node.js', 'C++'],
        salary: pay(90_000, 120_000, 'USD', 'year'),
        hiresFrom: 'anywhere',
      },
      {
        title: 'B',
        department: 'customer care',
        workplace: 'remote',
        employmentType: 'contract',
        skills: ['nodejs', 'Node.js'],
        salary: pay(50, null, 'USD', 'hour'),
        hiresFrom: ['BR', 'AR'],
        hours: hours('America/Sao_Paulo', 4),
        postedAt: daysAgo(3),
      },
      {
        title: 'C',
        department: 'R&D',
        workplace: 'hybrid',
        employmentType: 'full-time',
        skills: ['C'],
        salary: pay(null, 9000, 'EUR', 'month'),
        hiresFrom: ['DE'],
        postedAt: daysAgo(20),
      },
    ]);
    await addJobs(server, south, [
      {
        title: 'D',
        workplace: 'onsite',
        skills: ['Node.js'],
        hiresFrom: 'anywhere',
        hours: hours('Asia/Tokyo', 2),
        postedAt: daysAgo(40),
      },
      {
        title: 'E',
        companyName: 'Café Übersee',
        externalId: 'req-7',
        description: '<p>Roasting</p>',
        postedAt: daysAgo(40),
      },
    ]);
  });

  test.each([
    [{ workplace: [] }, 'ABCDE'],
    [{ workplace: ['remote', 'onsite'] }, 'ABD'],
    [{ workplace: ['remote'], employmentType: ['full-time'] }, 'A'],
    [{ skills: ['NODEJS'] }, 'ABD'],
    [{ skills: ['c'] }, 'C'],
    [{ skills: ['C', 'C++'] }, 'AC'],
    [{ company: ['north'] }, 'ABC'],
    [{ company: ['Cafe Ubersee', 'South'] }, 'DE'],
    [{ department: ['CUSTOMER CARE'] }, 'AB'],
    [{ department: ['R&D', 'Legal'] }, 'C'],
    [{ query: 'customer' }, 'AB'],
    [{ country: ['br'] }, 'ABD'],
    [{ country: ['BR', 'DE'], workplace: ['hybrid'] }, 'C'],
    [{ externalId: ['req-7'] }, 'E'],
    [{ externalId: ['REQ-7'] }, ''],
    [{ salary: { min: 104_000, currency: 'USD' } }, 'AB'],
    [{ salary: { min: 104_001, currency: 'USD' } }, 'A'],
    [{ salary: { min: 51, currency: 'EUR', period: 'hour' } }, 'C'],
    [{ salary: { min: 52, currency: 'EUR', period: 'hour' } }, ''],
    [{ salary: { min: 1e12, currency: 'EUR', period: 'hour' } }, ''],
    [{ postedWithinDays: 7 }, 'AB'],
    [{ postedSince: daysAgo(25).slice(0, 10) }, 'ABC'],
    [{ createdSince: daysAgo(1) }, 'ABCDE'],
    [{ createdSince: daysAgo(-1) }, ''],
    [{ eligibleFrom: { country: 'BR', timeZone: 'America/Sao_Paulo' } }, 'AB'],
    [
      {
        eligibleFrom: { country: 'BR', timeZone: 'America/Sao_Paulo' },
        eligibility: ['eligible', 'unknown'],
      },
      'ABE',
    ],
    [
      {
        eligibleFrom: {
          country: 'BR',
          timeZone: 'America/Sao_Paulo',
          workingHours: { start: '20:00', end: '04:00' },
        },
      },
      'AD',
    ],
  ])('%j leaves %s', async (filters, expected) => {
    expect(await titles(filters)).toBe(expected);
  });

  test("a company's id covers the jobs that show another name", async () => {
    expect(await titles({ company: [south.user.company.id] })).toBe('DE');
  });

  test('each facet counts the matches', async () => {
    const { facets, ...reply } = await search({});
    expect(reply).toMatchObject({ count: 5, countCapped: false, facetsCapped: false, lastKey: null });
    expect(Object.fromEntries(Object.entries(facets).map(([name, facet]) => [name, counts(facet)]))).toEqual({
      workplace: { remote: 2, hybrid: 1, onsite: 1 },
      employmentType: { 'full-time': 2, contract: 1 },
      skills: { 'Node.js': 3, C: 1, 'C++': 1 },
      company: { North: 3, South: 1, 'Café Übersee': 1 },
      department: { 'Customer Care': 2, 'R&D': 1 },
      salary: { USD: 2, EUR: 1 },
      postedWithinDays: { 1: 1, 7: 2, 30: 3 },
      eligibility: {},
    });
  });

  test('asking for every verdict counts them and leaves every job', async () => {
    const eligibleFrom = { country: 'BR', timeZone: 'America/Sao_Paulo' };
    const { facets, count } = await search({
      eligibleFrom,
      eligibility: ['eligible', 'unknown', 'ineligible'],
    });
    expect([count, counts(facets.eligibility)]).toEqual([5, { eligible: 2, ineligible: 2, unknown: 1 }]);
  });

  test('a facet follows the other filters and not its own', async () => {
    const { facets, count } = await search({ workplace: ['remote'], employmentType: ['full-time'] });
    expect(count).toBe(1);
    expect(counts(facets.workplace)).toEqual({ remote: 1, hybrid: 1 });
    expect(counts(facets.employmentType)).toEqual({ 'full-time': 1, contract: 1 });
    expect(counts(facets.company)).toEqual({ North: 1 });
  });

  test.each([
    [{ workplace: ['remote'], employmentType: ['full-time'], skills: ['Node.js'], postedWithinDays: 7 }, 'A'],
    [{ workplace: ['hybrid'], department: ['Customer Care'], postedWithinDays: 30 }, ''],
    [{ eligibleFrom: { country: 'BR', timeZone: 'America/Sao_Paulo' } }, 'AB'],
    [{ workplace: ['onsite'], postedWithinDays: 60 }, 'D'],
    [
      { skills: ['NODEJS', 'Go'], department: ['customer CARE'], salary: { min: 110_000, currency: 'USD' } },
      'A',
    ],
    [{ skills: ['c'], company: ['north'], department: ['R & D'] }, 'C'],
    [{ skills: ['Node.js'], department: ['Legal'] }, ''],
  ])('a long query, which is looked up only once, counts as a short one does: %j', async (filters, found) => {
    for (const [short, long] of [
      ['join', 'join us -one -two -three'],
      ['', '-one -two -three -four'],
    ]) {
      expect(await titles({ ...filters, query: long })).toBe(found);
      expect(await search({ ...filters, query: long })).toEqual(await search({ ...filters, query: short }));
    }
  });

  test.each([
    ['"join us"', 'AB'],
    ['"us join"', ''],
    ['-"us join"', 'AB'],
    ['join -"join us"', ''],
  ])('%s keeps the order of its words beside filters', async (query, found) => {
    expect(await titles({ query, workplace: ['remote'], skills: ['nodejs'] })).toBe(found);
  });

  test('a costly query finds the same, and says that a filtered facet lacks the other choices', async () => {
    const found = await search({ workplace: ['remote'], query: '"join us" -one -two -three' });
    expect(found).toMatchObject({ count: 2, countCapped: false, facetsCapped: true });
    expect(counts(found.facets.workplace)).toEqual({ remote: 2 });
  });

  test('the board takes single values, lists and nested filters in its address', async () => {
    const found = async (query) =>
      (await (await server.visitor().fetch(`/api/public/jobs?${query}`)).json()).jobs.map(
        ({ title }) => title,
      );
    expect(await found('workplace=hybrid')).toEqual(['C']);
    expect(await found('workplace=hybrid&workplace=onsite')).toEqual(['C', 'D']);
    expect(await found('salary.min=55&salary.currency=usd&salary.period=hour')).toEqual(['A']);
    expect(await found('eligibleFrom.country=JP&eligibleFrom.timeZone=Asia/Tokyo')).toEqual(['A', 'D']);
    const eligibleFrom = {
      country: 'BR',
      timeZone: 'America/Sao_Paulo',
      workingHours: { start: '20:00', end: '04:00' },
    };
    expect((await server.visitor().searchBoard({ eligibleFrom })).jobs.map(({ title }) => title)).toEqual([
      'A',
      'D',
    ]);
  });

  test("a company's site shows nothing of other companies, in jobs, facets or corrections", async () => {
    const { key } = await north.addSite();
    const board = (input) => server.visitor({ origin: PARTNER }).searchBoard({ key, ...input });
    expect(await board({ company: ['South'] })).toMatchObject({
      count: 0,
      facets: { company: [{ value: 'North', count: 3 }] },
    });
    expect((await search({ query: 'roastnig' })).correctedQuery).toBe('roasting');
    expect((await board({ query: 'roastnig' })).correctedQuery).toBeNull();
  });

  test('a wrong value is refused under the name of its filter', async () => {
    const { fields } = await refusalOf(
      search({ workplace: ['moon'], postedSince: 'May', eligibleFrom: { timeZone: 'Mars' } }),
    );
    expect(Object.keys(fields).sort()).toEqual(['eligibleFrom.timeZone', 'postedSince', 'workplace.0']);
  });
});

describe('"jobs I can take"', () => {
  const server = useServer();

  test('gives each job the verdict that its card shows, in both halves of the year', async () => {
    const jobs = fc.sample(anyJob, { seed: 6, numRuns: 100 }).map((job) => ({ ...job, title: 'Any' }));
    const ids = await addJobs(server, await server.employer(), jobs);
    const agrees = fc.asyncProperty(
      anyPerson,
      fc.constantFrom('eligible', 'unknown', 'ineligible'),
      async (eligibleFrom, verdict) => {
        const reply = await server.visitor().searchJobs({ eligibleFrom, eligibility: [verdict], limit: 100 });
        const expected = ids.filter(
          (_id, index) => eligibilityOf(jobs[index], eligibleFrom, server.context.now()).verdict === verdict,
        );
        expect(reply.jobs.map(({ id }) => id).sort()).toEqual(expected.sort());
        expect(counts(reply.facets.eligibility)[verdict] ?? 0).toBe(expected.length);
      },
    );

    await fc.assert(agrees, { seed: 6, numRuns: 30 });
    await server.skip((182 * DAY_MS) / 1000);
    await fc.assert(agrees, { seed: 7, numRuns: 30 });
  });
});
