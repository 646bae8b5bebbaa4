import { describe, expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const LINK = 'https://example.com/1';
const TEXT = 'We bake bread for the whole town. '.repeat(8).trim();

describe('a column with an unknown header is known by its values', () => {
  test.each([
    [{ work_location_option: 'onsite' }, { workplace: 'onsite' }],
    [{ locationTypes: "['remote']" }, { workplace: 'remote' }],
    [{ location: { name: 'Lyon, France', is_remote: true } }, { workplace: 'remote', hiresFrom: ['FR'] }],
    [
      { remoteLocation: true, location: 'Austin, TX' },
      { workplace: 'remote', hiresFrom: ['US'] },
    ],
    [{ applicantLocations: ['Spain', 'Italy'] }, { hiresFrom: ['ES', 'IT'] }],
    [{ location: 'Remote - US', region_limit: 'worldwide' }, { hiresFrom: ['US'] }],
    [{ location: 'Worldwide', country_restrictions: 'Iran, Cuba' }, { hiresFrom: 'anywhere' }],
    [{ original_url: 'https://board.example/1', direct_link: LINK }, { applyUrl: LINK }],
    [{ original_url: LINK }, { applyUrl: LINK }],
    [{ address: 'Cleveland, OH' }, { location: 'Cleveland, OH' }],
    [{ city: 'Astorga', countries_derived: ['Spain'], remote: true }, { hiresFrom: ['ES'] }],
    [{ refs: { landing_page: LINK } }, { applyUrl: LINK }],
    [{ time_type: 'Part-Time' }, { employmentType: 'part-time' }],
    [{ description: undefined, BriefDescription: TEXT }, { description: `<p>${TEXT}</p>` }],
    [{ SingleRate: '$23.19 per hour' }, { salary: { min: 23.19, period: 'hour' } }],
    [{ pay: '$20 - $25', PayRangeDropdown: 'Per Hour' }, { salary: { max: 25, period: 'hour' } }],
    [{ location: '', formattedLocation: 'Dallas, TX' }, { location: 'Dallas, TX' }],
    [
      { Locations: [{ Address: { City: 'Maputo', Country: { Name: 'Mozambique' } } }] },
      { location: 'Maputo, Mozambique' },
    ],
  ])('%j gives %j', async (fields, expected) => expect(await jobIn(fields)).toMatchObject(expected));

  test.each([
    [{ search_location: 'Brazil' }, { location: null }],
    [{ company: { name: 'Acme', remote_level: 'fully-remote' } }, { workplace: null }],
    [{ company_url: LINK, banner_link: LINK }, { applyUrl: null }],
    [{ 'LinkedIn Profile URL': LINK, 'Website URL': LINK }, { applyUrl: null }],
    [
      { 'Bill Rate': '$90 per hour', 'Interview Location': 'Remote' },
      { salary: null, workplace: null },
    ],
    [{ salary: '$60,000', 'Pay Schedule': 'Monthly' }, { salary: { period: 'year' } }],
    [{ JobLocationType: 1 }, { workplace: null }],
    [{ bonus_rate: '$20,000 a year' }, { salary: null }],
  ])('but %j is not about the job', async (fields, expected) =>
    expect(await jobIn(fields)).toMatchObject(expected),
  );

  test('a table in another language has its titles found', async () => {
    const { jobs, warnings } = await readFile('Munkakör,Firma\nData Analyst,Acme\nWeb Developer,Oak');
    expect(warnings[0]).toBe('The column "Munkakör" is read as the title, by what it holds.');
    expect(jobs.map(({ title }) => title)).toEqual(['Data Analyst', 'Web Developer']);
  });
});

test('a table without a header keeps its first job', async () => {
  const { jobs, warnings } = await readFile(`Open roles\nAcme,Data Analyst,"Austin, TX",$90k - $100k,${LINK}
Oak,Web Developer,Remote (Spain),€50k,https://example.com/2`);
  expect(jobs).toMatchObject([
    { title: 'Data Analyst', location: 'Austin, TX', salary: { min: 90_000 }, applyUrl: LINK },
    { title: 'Web Developer', hiresFrom: ['ES'], salary: { currency: 'EUR' } },
  ]);
  expect(warnings).toEqual([
    expect.stringContaining('no header row'),
    'These columns are not read: "Column 1".',
  ]);
});

const JOB = { job_title: 'Cook', location: 'Leeds', url: LINK };

test.each([
  ['alone, without the key "title"', JOB],
  ['alone, in a wrapper', { id: 1, fields: JOB }],
  [
    'beside other lists of a page',
    [{ meta: { title: 'Search' }, featured: [{ ...JOB, job_title: 'Poet' }], jobs: [JOB] }],
  ],
  ['in the reply to each task', [{ task: 1, result: { data: [JOB] } }]],
  ['in each page of a list', { results: [{ page: 1, content: { job_listings: [JOB] } }] }],
])('a job in JSON is found %s', async (_, whole) =>
  expect((await readFile(JSON.stringify(whole))).jobs).toMatchObject([{ title: 'Cook', applyUrl: LINK }]),
);

test('neither a company nor its offices are taken for jobs', async () => {
  const company = { id: 4, name: 'Acme', location: 'Berlin', url: LINK };
  await expect(readFile(JSON.stringify(company))).rejects.toThrow('holds no list of jobs');
  expect((await readFile(JSON.stringify({ jobs: [], offices: [company] }))).jobs).toEqual([]);
});

test('a description in parts is joined', async () => {
  const { description } = await jobIn({
    description: { company: '<p>We bake.</p>', role: '<p>You knead.</p>' },
  });
  expect(description).toMatch(/^<p>We bake.<\/p>\s*<p>You knead.<\/p>$/);
});

test('jobs whose ids are too long to keep are imported, and told apart', async () => {
  const { jobs, warnings } = await readFile(
    `id,title,url\n${'a'.repeat(600)},Cook,${LINK}\n${'b'.repeat(600)},Cook,${LINK}`,
  );
  expect(jobs).toMatchObject([{ externalId: null }, { externalId: null }]);
  expect(warnings[0]).toContain('Its id is longer than 500 characters');
});

test('a feed of jobs under the root of RSS is read by its jobs', async () => {
  const { jobs } = await readFile(`<rss><jobs><job><title>Cook</title><url>${LINK}</url></job></jobs></rss>`);
  expect(jobs).toMatchObject([{ title: 'Cook', applyUrl: LINK }]);
});

test("semicolons in a text don't pass for the separator of a table without a header", async () => {
  const { jobs } = await readFile(
    `1,Data Analyst,"Sort it.",${LINK}\n2,Web Developer,"Go; SQL; CSS; Git; Vue; Sass",https://example.com/2`,
  );
  expect(jobs.map(({ title }) => title)).toEqual(['Data Analyst', 'Web Developer']);
});

test('a list without a title has it under `text`, where that holds the names of roles', async () => {
  const listOf = (...texts) =>
    readFile(JSON.stringify(texts.map((text, id) => ({ id, text, team: 'Credit', url: `${LINK}${id}` }))));
  expect((await listOf('Credit Manager', 'Data Analyst')).jobs).toMatchObject([
    { title: 'Credit Manager', description: '' },
    { title: 'Data Analyst' },
  ]);
  expect((await listOf('Acme is hiring a manager.\nWrite to us.')).jobs).toEqual([]);
  const beside = await readFile(
    JSON.stringify([{ text: 'We need a Data Engineer', rolle: 'Data Engineer' }]),
  );
  expect(beside.jobs).toMatchObject([{ title: 'Data Engineer' }]);
});

test.each([
  {
    apply_options: [
      { title: 'Acme', link: LINK },
      { title: 'Larch', link: 'https://larch.example/2' },
    ],
  },
  { jobProviders: [{ jobProvider: 'Acme', url: LINK }] },
])('the first of the sites in %j is where to apply', async (fields) => {
  expect((await jobIn(fields)).applyUrl).toBe(LINK);
  const own = 'https://acme.example/jobs/7';
  expect((await jobIn({ ...fields, source_link: own })).applyUrl).toBe(own);
});

test.each(['Job Title', 'Role'])("Airtable's records are jobs, with %s among their fields", async (name) => {
  const fields = { [name]: 'Baker', Company: 'Acme', Policy: 'Remote', District: 'Lima, Peru', Link: LINK };
  const { jobs } = await readFile(JSON.stringify({ records: [{ id: 'rec1', fields }] }));
  expect(jobs).toMatchObject([
    {
      title: 'Baker',
      companyName: 'Acme',
      externalId: 'rec1',
      workplace: 'remote',
      hiresFrom: ['PE'],
      applyUrl: LINK,
    },
  ]);
});

test.each([
  ['Worldwide', 'anywhere'],
  ['Final-year students', null],
])('the eligibility %j hires from %j', async (eligibility, hiresFrom) => {
  expect(await jobIn({ eligibility })).toMatchObject({ hiresFrom });
});

test.each([
  ['Baker\nnew', 'Baker'],
  ['new\nBaker', 'Baker'],
  ['New\nBusiness Manager', 'New Business Manager'],
])("the title %j is %j without a board's badge", async (given, title) => {
  expect(await jobIn({ title: given, 'Technical Skills': 'Rye, Spelt' })).toMatchObject({
    title,
    skills: ['Rye', 'Spelt'],
  });
});
