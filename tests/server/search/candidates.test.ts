import { beforeAll, expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { useServer } from '../../support/server.js';

const server = useServer();
let employer;

async function candidate(firstName, profile) {
  const seeker = await server.seeker({ firstName });
  await seeker.updateOwnUser({ visibility: 'employers', ...profile });
  return seeker;
}

const names = async (input, searcher = employer) =>
  (await searcher.searchCandidates(input)).candidates.map(({ firstName }) => firstName);

beforeAll(async () => {
  employer = await server.employer();
  await candidate('Bia', {
    headline: 'Python engineer',
    skills: ['Django', 'C++'],
    country: 'BR',
    timeZone: 'America/Sao_Paulo',
    expectedPay: { min: 60_000, max: 80_000, currency: 'USD', period: 'year' },
    phone: '+55 11 5550123',
  });
  await candidate('Kenji', {
    visibility: 'public',
    skills: ['Python', 'django'],
    country: 'JP',
    timeZone: 'Asia/Tokyo',
    prefersContract: true,
    expectedPay: { min: 70, currency: 'USD', period: 'hour' },
  });
  await candidate('Łucja', {
    summary: 'I teach Python.',
    work: [{ title: 'Lecturer', company: 'Politechnika' }],
    country: 'PL',
  });
  await candidate('Private', { visibility: 'private', headline: 'Python zookeeper', skills: ['Django'] });
});

test('headline stands above skills above the rest, and a private profile is not found', async () => {
  expect(await names({ query: 'python' })).toEqual(['Bia', 'Kenji', 'Łucja']);
  expect(await employer.searchCandidates({ query: 'zookeepre' })).toMatchObject({
    count: 0,
    correctedQuery: null,
  });
});

test.each([
  [{ query: 'lucja' }, ['Łucja']],
  [{ query: 'politechnika lecturers' }, ['Łucja']],
  [{ query: 'pyhton -django' }, ['Łucja']],
  [{ query: '5550123' }, []],
  [{ query: 'example.com' }, []],
  [{ skills: ['DJANGO'] }, ['Kenji', 'Bia']],
  [{ skills: ['Django', 'c++'] }, ['Bia']],
  [{ country: ['BR', 'PL'] }, ['Łucja', 'Bia']],
  [{ type: ['contractor'] }, ['Kenji']],
  [{ pay: { max: 60_000, currency: 'USD' } }, ['Bia']],
  [{ pay: { max: 70, currency: 'USD', period: 'hour' } }, ['Kenji', 'Bia']],
  [{ pay: { max: 1e6, currency: 'EUR' } }, []],
  [{ hours: { timeZone: 'UTC', start: '09:00', end: '17:00', minOverlap: 5 } }, ['Bia']],
  [{ hours: { timeZone: 'UTC', start: '09:00', end: '17:00', minOverlap: 5.5 } }, []],
  [{ hours: { timeZone: 'Pacific/Honolulu', start: '12:00', end: '20:00', minOverlap: 6 } }, ['Kenji']],
])('%j finds %j', async (input, expected) => {
  expect(await names(input)).toEqual(expected);
});

test('counts, facets and pages hold only those who can be found', async () => {
  const first = await employer.searchCandidates({ limit: 2 });
  expect(first.count).toBe(3);
  expect(first.facets.skills[0]).toEqual({ value: expect.stringMatching(/django/i), count: 2 });
  expect(first.facets.type).toEqual([
    { value: 'jobseeker', count: 2 },
    { value: 'contractor', count: 1 },
  ]);
  expect(await names({ limit: 2, lastKey: first.lastKey })).toEqual(['Bia']);
});

test('someone who hides from a company leaves no trace in its search', async () => {
  await candidate('Hidden', { skills: ['Falconry'], hiddenFrom: ['Tidewater Labs'] });
  const other = await server.employer({ companyName: 'Elsewhere' });

  expect(await names({ query: 'falconyr' }, other)).toEqual(['Hidden']);
  expect(await employer.searchCandidates({ query: 'falconyr' })).toMatchObject({
    count: 0,
    correctedQuery: null,
  });
  expect(JSON.stringify(await employer.searchCandidates())).not.toMatch(/Falconry|Hidden/);
});

test('a new project, going private and a deletion each show at once', async () => {
  const seeker = await candidate('Changing', {});
  await seeker.addProject({ title: 'Telescope mount' });
  expect(await names({ query: 'telescope' })).toEqual(['Changing']);

  await seeker.updateOwnUser({ visibility: 'private' });
  expect(await names({ query: 'telescope' })).toEqual([]);

  await seeker.updateOwnUser({ visibility: 'public' });
  await server.context.db.deleteFrom('users').where('id', '=', seeker.id).execute();
  expect((await employer.searchCandidates({ query: 'telescope' })).count).toBe(0);
});

test('the word list, which outlives a profile, takes its skills and nothing personal', async () => {
  await candidate('Perpetua', { headline: 'Wanderer', summary: 'Reclusive', skills: ['Bookbinding'] });
  const kept = server.context.db
    .selectFrom('searchWords')
    .select('word')
    .where('word', 'in', ['perpetua', 'wanderer', 'reclusive', 'bookbinding']);
  expect(await kept.execute()).toEqual([{ word: 'bookbinding' }]);
});

test('only employers search candidates', async () => {
  expect((await refusalOf(server.visitor().searchCandidates())).status).toBe(401);
  expect((await refusalOf((await server.seeker()).searchCandidates())).status).toBe(403);
});
