import { expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const yearly = (min, max, currency = 'USD') => ({ min, max, currency, period: 'year' });
const table = (...rows) => readFile(rows.join('\n'));

test.each([
  ['Chile, Bonaire, Sint Eustatius and Saba, Peru', ['CL', 'BQ', 'PE']],
  ['Japan, Korea, Republic of, Taiwan, Province of China', ['JP', 'KR', 'TW']],
  ['South Korea, North America', ['KR', 'CA', 'MX', 'US']],
  ['Congo, The Democratic Republic of the, Republic of the Congo', ['CD', 'CG']],
  ['Moldova, Republic of Ireland', ['MD', 'IE']],
  ['Sint Maarten (Dutch part), Virgin Islands, British, Virgin Islands, U.S.', ['SX', 'VG', 'VI']],
  ['Countries of the EU except Slovak Republic', expect.not.arrayContaining(['SK'])],
])('formal names in the list %s are countries', async (countries, codes) => {
  const { hiresFrom } = await jobIn({ countries });
  expect(hiresFrom).toBeInstanceOf(Array);
  expect(hiresFrom).toEqual(codes);
});

test.each([
  [{ location: 'Seoul, Korea, Republic of', remote: true }, ['KR']],
  [{ location: 'minneapolis, mn', remote: true }, ['US']],
  [{ location: 'remote, in' }, null],
  [{ location: 'Remote in Santa Barbara, CA' }, ['US']],
  [{ location: 'Tacoma, WA+4 locations•Remote' }, ['US']],
  [{ location: 'Remote in Sheffield', url: 'https://uk.indeed.com/viewjob?jk=1' }, ['GB']],
  [{ location: 'Remote in Sheffield', url: 'https://board.example/1' }, null],
  [{ location: 'Remote', url: 'https://uk.indeed.com/viewjob?jk=1' }, null],
  [{ location: 'Remote (Spain)', locations: ['Remote (Spain)', 'Remote (Italy)'] }, ['ES', 'IT']],
  [{ location: 'Remote (Spain)', secondary_locations: ['Remote (Italy)'] }, ['ES', 'IT']],
  [{ location: 'Remote (Spain)', secondary_locations: [] }, ['ES']],
])('%j hires from %j', async (fields, codes) => {
  expect((await jobIn(fields)).hiresFrom).toEqual(codes);
});

const OFFER = 'The salary range is $70,000 - $80,000 a year.';

test.each([
  [{ salary: '125000 - -1 (YEARLY)', location: 'Boston, MA' }, yearly(125_000, null)],
  [{ salary: 'Board Id: 101052', location: 'Boston, MA' }, null],
  [{ salary_min: 'https://board.example/810254', location: 'Boston, MA' }, null],
  [{ location: '$25,000 - $48,999 USD', salary: 'Contract' }, yearly(25_000, 48_999)],
  [
    { sal_min: 900, sal_max: 1200, sal_type: 'weekly', currency: 'USD' },
    { min: 900, max: 1200, currency: 'USD', period: 'week' },
  ],
  [{ location: '$100,000 or more USD' }, yearly(100_000, null)],
  [{ 'Estimated salary': '$90K - $110K', description: OFFER }, yearly(70_000, 80_000)],
  [{ salary: '$90K - $110K (Glassdoor est.)', description: OFFER }, yearly(70_000, 80_000)],
  [{ salary: '$90K - $110K (Employer est.)', description: OFFER }, yearly(90_000, 110_000)],
  [{ Stipend: '$100/month', description: OFFER }, yearly(70_000, 80_000)],
  [{ 'Estimated salary': '$90K - $110K' }, yearly(90_000, 110_000)],
  [
    {
      description:
        'Base pay is one part of our total compensation package and is set within a range of $120,000 - $220,000.',
    },
    yearly(120_000, 220_000),
  ],
  [{ description: 'Base pay is one part of our total compensation package of $120,000 - $220,000.' }, null],
])('%j pays %j', async (fields, salary) => {
  expect((await jobIn(fields)).salary).toEqual(salary);
});

test("a bare $ in the text is the dollar of the file's country, where the town is not known", async () => {
  const { jobs, warnings } = await table(
    'Title,Location,Description',
    ...['Toronto', 'Ottawa', 'Calgary', 'Halifax'].map((town) => `Cook,${town},"${OFFER}"`),
  );
  expect(jobs.map(({ salary }) => salary.currency)).toEqual(Array(4).fill('CAD'));
  expect(warnings).toContain("5: The pay is read in CAD, as the file's other jobs are in Canada.");
});

test('the surest link that a row has is taken, whatever the order of the columns', async () => {
  const { jobs } = await table(
    'Title,Link,URL,Apply URL',
    'Cook,https://a.example/link,https://a.example/url,https://a.example/apply',
    'Baker,https://b.example/link,https://b.example/url,',
    'Miller,https://c.example/link,,See description',
  );
  expect(jobs.map(({ applyUrl }) => applyUrl)).toEqual([
    'https://a.example/apply',
    'https://b.example/url',
    'https://c.example/link',
  ]);
});

test('links are known by their values in a table that repeats its rows', async () => {
  const rows = ['Software Engineer,https://a.example/1', 'Data Analyst,https://a.example/2'];
  const { jobs } = await table(...rows, ...rows, ...rows);
  expect(jobs.map(({ applyUrl }) => applyUrl)).toEqual(['https://a.example/1', 'https://a.example/2']);
});

test.each([
  ['Title,Work type,Work place', 'Cook,Full Remote,Ukraine', { workplace: 'remote', hiresFrom: ['UA'] }],
  [
    'Title,Work type,Work place',
    'Cook,Full-time,Remote',
    { workplace: 'remote', employmentType: 'full-time' },
  ],
  ['Title,Area', 'Cook,Leeds', { location: 'Leeds', department: null }],
  ['Title,Area', 'Cook,EMEA', { location: null, department: 'EMEA' }],
  ['Title,Area', 'Cook,Kitchen', { location: null, department: 'Kitchen' }],
])('under %s, the values %s tell what a header means', async (header, row, expected) => {
  expect((await table(header, row)).jobs[0]).toMatchObject(expected);
});

test('an empty printed list is not stated, and needs no warning', async () => {
  expect((await table('Title,Description,Workplace', 'Cook,Soup,[]')).warnings).toEqual([]);
});

test.each([
  ['Income', '時給 1200円', { min: 1200, max: 1200, currency: 'JPY', period: 'hour' }],
  ['Stipend', '₹ 9000 /month', { min: 9000, max: 9000, currency: 'INR', period: 'month' }],
  ['Housing', '$800/month', null],
  ['Household income', '$90000 a year', null],
])('under the header %s, %s is the pay %j', async (header, text, salary) => {
  expect((await table(`Title,${header}`, `Cook,${text}`)).jobs[0].salary).toEqual(salary);
});

test('a column "type" that holds no employment type is named once as not read', async () => {
  const { warnings } = await table('Title,Description,Type', 'Cook,Soup,posting', 'Baker,Bread,posting');
  expect(warnings).toEqual(['These columns are not read: "Type".']);
});

test('a header that comes again with a renamed column is no job', async () => {
  const { jobs, skipped } = await table(
    'Title,Company,Location,Skills',
    'Cook,Larch,Leeds,Soup',
    'Title,Company,Location,Tags',
  );
  expect(jobs).toHaveLength(1);
  expect(skipped).toEqual([{ row: 3, reason: 'It repeats the header.' }]);
});

test('pages that were saved as Markdown', async () => {
  const text = `${'We bake bread. '.repeat(20)}The base salary range is 48,000 USD - 76,000 USD.`;
  const { jobs } = await readFile(`Title,URL Source,Markdown Content\nBaker,https://example.com/1,"${text}"`);
  expect(jobs).toMatchObject([{ applyUrl: 'https://example.com/1', salary: { min: 48_000, max: 76_000 } }]);
});

test('a table with Chinese headers', async () => {
  const { jobs } = await readFile(
    '職缺名稱,公司名稱,工作地點,薪資範圍,職缺連結\n麵包師,松木,台中市,"月薪38,000元以上",https://example.tw/1',
  );
  expect(jobs).toMatchObject([
    {
      title: '麵包師',
      companyName: '松木',
      location: '台中市',
      salary: { min: 38_000, max: null, currency: 'TWD', period: 'month' },
    },
  ]);
});

test.each([
  ['startups', 'Name 599'],
  ['departments', 'Own'],
])('every job of a GraphQL reply is read, under its %s', async (key, companyName) => {
  const edges = Array.from({ length: 600 }, (_, index) => ({
    node: {
      name: `Name ${index}`,
      listings: [{ title: `Baker ${index}`, description: 'Bake.', locationNames: ['Oslo'] }],
    },
  }));
  const { jobs } = await readFile(JSON.stringify({ data: { talent: { jobSearch: { [key]: { edges } } } } }));
  expect(jobs).toHaveLength(600);
  expect(jobs.at(-1)).toMatchObject({ title: 'Baker 599', location: 'Oslo', companyName });
});

const LISTED = [{ title: 'Baker', description: 'Bake.', location: 'Oslo' }];

test.each([
  [{ company: { name: 'Holding', listings: [{ ...LISTED[0], employer: 'Larch' }] } }, 'Larch'],
  [{ company: { teams: [{ name: 'Platform', openings: LISTED }] } }, 'Own'],
  [[{ ...LISTED[0], companies: [{ location: 'Paris' }] }], 'Own'],
])("only a company's name is the job's company: %j", async (saved, companyName) => {
  expect((await readFile(JSON.stringify(saved))).jobs).toMatchObject([{ companyName }]);
});

test.each([
  [{ props: { page: { sections: [{ blocks: [{ cards: LISTED }] }] } } }, /holds no list of jobs\./],
  [{ error: JSON.stringify({ code: 401 }) }, /only the message .*401/],
])('%j holds no jobs', (saved, cause) => expect(readFile(JSON.stringify(saved))).rejects.toThrow(cause));

const [BAKER, MILLER] = ['Baker', 'Miller'].map((title) => ({ title, company: 'Larch', location: 'Oslo' }));

test.each([
  ['each job', [JSON.stringify(BAKER), JSON.stringify(MILLER), null]],
  ['one reply', { 'https://example.com/jobs': JSON.stringify({ results: [BAKER, MILLER] }) }],
  [
    'each page',
    { 1: JSON.stringify({ results: [BAKER] }), 2: JSON.stringify({ results: [MILLER] }), 3: '[]' },
  ],
])('JSON that holds %s as a string', async (_what, saved) => {
  expect((await readFile(JSON.stringify(saved))).jobs).toEqual(
    (await readFile(JSON.stringify([BAKER, MILLER]))).jobs,
  );
});

test('in a list of addresses, a place without one is not lost', async () => {
  const locations = [
    { location: 'United States', country: 'US' },
    { location: 'Benelux', country: null },
  ];
  expect((await jobIn({ locations, remote: true })).hiresFrom.toSorted()).toEqual(['BE', 'LU', 'NL', 'US']);
});

test.each([
  ['We donâ\x80\x99t stop.', 'ât'],
  ['We donâ€™t stop.', 'â€™'],
  ['Bake in SÃ£o Paulo.', 'Ã£'],
  ['Bake in S\uFFFDo Paulo.', '\uFFFD'],
  ['Pâtisserie à SÃO PAULO, qu’on donnât au château.', null],
])('damaged characters are named: %s', async (description, shown) => {
  const { warnings } = await readFile(JSON.stringify([{ title: 'Baker', description }]));
  expect(warnings).toEqual(shown ? [expect.stringContaining(`They show as "${shown}".`)] : []);
});

test.each([
  [{ location: 'Wollaston', url: 'https://example.co.uk/1' }, 'GBP'],
  [{ location: 'Keyport, Washington, Washington' }, 'USD'],
])('bare amounts are in the currency of %j', async (fields, currency) => {
  const { salary } = await jobIn({ ...fields, salary_min: 40_000, salary_max: 50_000 });
  expect(salary).toEqual(yearly(40_000, 50_000, currency));
});

test("Remote OK's pay comes with a warning, as it may be an estimate", async () => {
  const { jobs, warnings } = await table(
    'Title,Salary,URL',
    'Baker,$60k - $90k,https://remoteok.com/remote-jobs/1',
  );
  expect(jobs).toMatchObject([{ salary: yearly(60_000, 90_000) }]);
  expect(warnings).toEqual([expect.stringContaining("the board's own estimate")]);
});

test('skills that are printed as dicts give their names, or are named in a warning', async () => {
  const { jobs, warnings } = await readFile(
    [
      'Title;Description;Skills',
      `Baker;Bake.;"[{'code': '31', 'nom': 'Pétrir'}, {'code': '32', 'nom': ""Cuire l'épeautre""}]"`,
      "Cook;Cook.;{'soups': 3}",
    ].join('\n'),
  );
  expect(jobs.map(({ skills }) => skills)).toEqual([['Pétrir', "Cuire l'épeautre"], []]);
  expect(warnings).toEqual([`3: No skills can be read from "{'soups': 3}", so it is left out.`]);
});

test('a count of places is no place', async () => {
  expect((await jobIn({ location: '2 Locations' })).location).toBeNull();
});

test.each([
  ['<p style="min-height:1.5em">We bake for the whole to', '<p>We bake for the whole to</p>'],
  ['<p>Bread &amp;amp; rolls &amp;#8211; daily</p>', '<p>Bread &amp; rolls – daily</p>'],
  ['<p>Write &amp;lt;b&amp;gt; or &amp;#60;i&amp;#62;</p>', '<p>Write &amp;lt;b&amp;gt; or &lt;i&gt;</p>'],
  [String.raw`<p>Bread</p>\n\n<p>Files in C:\new</p>`, String.raw`<p>Bread</p><p>Files in C:\new</p>`],
  ['You know <div class="row"> well.', '<p>You know &lt;div class="row"&gt; well.</p>'],
])('the description %s shows as %s', async (description, html) => {
  expect((await jobIn({ description })).description).toBe(html);
});

test.each(['C++, Machine Learning, +9', '{C++,"Machine Learning"}', "{'C++', 'Machine Learning'}"])(
  '%s holds two skills',
  async (skills) => {
    expect((await jobIn({ skills })).skills).toEqual(['C++', 'Machine Learning']);
  },
);

test.each([
  [{ workplace: 'Fully remote (worldwide)' }, 'anywhere'],
  [{ workplace: 'Remote (Canada)' }, ['CA']],
  [{ workplace: 'Remote (worldwide)', location: 'Spain' }, ['ES']],
  [{ workplace: 'Remote (US time zones)' }, null],
  [{ workplace: 'Remote (PT)' }, null],
  [{ 'company-region': 'USA Only' }, ['US']],
  [{ 'company-region': 'Anywhere (100% Remote) Only' }, 'anywhere'],
  [{ 'company-region': 'USA' }, null],
  [{ shift: 'Days Only' }, null],
])('%j hires from %j', async (fields, countries) => {
  expect((await jobIn(fields)).hiresFrom).toEqual(countries);
});

test("a table's sections and place are read under Portuguese and French headers too", async () => {
  const { jobs, warnings } = await readFile(
    'Título;Descrição;Requisitos;Profil recherché;Emplacement\nPadeiro;Pão.;Forno.;Tôt.;Lyon',
  );
  expect(jobs).toMatchObject([
    {
      location: 'Lyon',
      description: '<p>Pão.</p><h3>Requisitos</h3><p>Forno.</p><h3>Profil recherché</h3><p>Tôt.</p>',
    },
  ]);
  expect(warnings).toEqual([]);
});

test('a short row with a link is not taken for the header', async () => {
  const rows = ['Data Engineer', 'Sales Manager'].map((title, id) => `job,${title},https://a.example/${id}`);
  const { jobs } = await readFile(['kind,heading,url', ...rows].join('\n'));
  expect(jobs.map(({ title }) => title)).toEqual(['Data Engineer', 'Sales Manager']);
});

test.each([
  [{ region: 'Worldwide', location: 'Remote - US' }, ['US']],
  [{ region: 'EMEA', location: 'Remote - Germany' }, ['DE']],
  [{ region: 'Worldwide', location: 'Austin, TX', remote: true }, 'anywhere'],
  [{ region: 'Worldwide', location: 'Germany or Remote' }, 'anywhere'],
  [{ region: 'Worldwide', location: 'Poland (Remote)' }, 'anywhere'],
  [{ region: 'US, Canada', location: 'Remote - US' }, ['US', 'CA']],
  [
    { region: 'Worldwide', location: 'Remote - USA', url: 'https://weworkremotely.com/remote-jobs/a' },
    'anywhere',
  ],
])("a region gives way only to the remote job's own place within it: %j", async (fields, countries) => {
  expect((await jobIn(fields)).hiresFrom).toEqual(countries);
});

test("a job's row that holds the words for fields is not taken for the header", async () => {
  const text = 'We bake bread for the whole town. '.repeat(20);
  const rows = ['Baker', 'Head Chef', 'Pastry Chef'].map((title) => `job,${title},remote,${text}${title}`);
  const { jobs } = await readFile(['x_kind,x_what,x_where,x_story', ...rows].join('\n'));
  expect(jobs.map(({ title }) => title)).toEqual(['Baker', 'Head Chef', 'Pastry Chef']);
});

test.each(['item_title,item_is_remote,item_country', 'Item Title,Item Is Remote,Item Country'])(
  'the columns %s are read',
  async (header) => {
    const { jobs } = await readFile(`${header}\nBaker,true,Portugal`);
    expect(jobs).toMatchObject([{ title: 'Baker', workplace: 'remote', hiresFrom: ['PT'] }]);
  },
);

test("a form's header with a whole question in it stays the header", async () => {
  const question = 'Do you agree to our terms? '.repeat(25);
  const { jobs } = await readFile(
    `Job title,Company,Location,Job type,${question}\nBaker,Larch,Remote,Contract,Yes`,
  );
  expect(jobs).toMatchObject([{ title: 'Baker', companyName: 'Larch' }]);
});

test('pay in words comes before the bands that a scraper sorted it into', async () => {
  const bands = { salary_range_low: '75K+', salary_range_high: '100K+', location: 'Austin, TX' };
  const job = await jobIn({ ...bands, indeed_salary: '$80,000 - $120,000 a year' });
  expect(job.salary).toEqual(yearly(80_000, 120_000));
});

test("Upwork's rate is found in lower case too", async () => {
  const job = await jobIn({ payment: 'hourly: $15.00 - $35.00  entry level  est. time: 1 to 3 months' });
  expect(job.salary).toEqual({ min: 15, max: 35, currency: 'USD', period: 'hour' });
});

test.each([
  ['Estimated $71.9K - $91.1K a year', 1],
  ['$72K - $91K (Glassdoor est.)', 1],
  ['$72K - $91K (est.)', 1],
  ['$72K - $91K (Employer est.)', 0],
])('the pay %j has %i warning that it is an estimate', async (salary, count) => {
  const { warnings } = await readFile(JSON.stringify([{ title: 'Baker', description: 'Bake.', salary }]));
  expect(warnings).toEqual(Array(count).fill(expect.stringContaining('is called an estimate')));
});

test.each([
  ['We work a hybrid schedule, and remotely on Fridays.', null],
  ['This is an on-site position with remote sensing.', null],
  ['This is a remote role. Staff near Austin may work on-site.', 'remote'],
  ['You will work remotely on hybrid environments, with a yearly on-site retreat.', 'remote'],
  ['Run our hybrid cloud, and meet us in person once a year.', 'remote'],
])("JobSpy's flag beside %j gives the workplace %s", async (description, workplace) => {
  const fields = { description, location: 'Austin, TX', job_url: 'https://a.example/1' };
  const hiresFrom = workplace && ['US'];
  for (const flag of ['is_remote', 'Is Remote'])
    expect(await jobIn({ ...fields, [flag]: true })).toMatchObject({ workplace, hiresFrom });
  expect((await jobIn({ ...fields, remote: true })).workplace).toBe('remote');
});

test.each([
  ['https://remoteok.com/remote-jobs/1', null],
  ['https://a.example/1', yearly(40_000, 75_000)],
])('starred pay of a job at %s is %j', async (url, pay) => {
  expect((await jobIn({ url, salary: '$40k - $75k*' })).salary).toEqual(pay);
});

test('a column called "payment" is the pay where it holds amounts', async () => {
  expect((await jobIn({ payment: '$40k - $75k' })).salary).toEqual(yearly(40_000, 75_000));
});

test.each([
  ['Remote or Chicago, Illinois', 'https://www.dice.com/job-detail/1', ['US']],
  ['Remote or Chicago, Illinois', 'https://a.example/1', null],
  ['Portugal     Spain', 'https://remoteok.com/remote-jobs/1', ['PT', 'ES']],
  ['Remote Eastern United States', '', ['US']],
  ['Remote JP', '', ['JP']],
  ['Remote (anywhere on the globe)', '', 'anywhere'],
])('%j of a job at %j hires from %j', async (location, url, countries) => {
  expect((await jobIn({ location, url })).hiresFrom).toEqual(countries);
});

test('skills are read from objects with a skill_name', async () => {
  const skills = '[{"skill_name": "SQL", "skill_category": "Languages"}]';
  expect((await jobIn({ skills })).skills).toEqual(['SQL']);
});

test.each([
  "<a href='https://larch.example/1?a=1&amp;b=2' target='_blank'>Apply</a>",
  '[Apply](https://larch.example/1?a=1&b=2)',
  '=HYPERLINK("https://larch.example/1?a=1&b=2", "Apply")',
])('the link is taken out of %s', async (url) => {
  expect((await jobIn({ url })).applyUrl).toBe('https://larch.example/1?a=1&b=2');
});

test.each([
  ['<a href="javascript:void(0)">Apply</a>', 'is not a web link'],
  ['<a href="https://a.example/1">One</a> <a href="https://b.example/2">Two</a>', 'is not a web link'],
  [`https://larch.example/?q=${'a'.repeat(2000)}`, 'is longer than 2,000 characters'],
])('a cell that gives no single usable link says why (%#)', async (url, why) => {
  const { jobs, warnings } = await readFile(JSON.stringify([{ title: 'Baker', description: 'Bake.', url }]));
  expect([jobs[0].applyUrl, warnings]).toEqual([null, [expect.stringContaining(why)]]);
});

test("a column of links is known under a board's name", async () => {
  const { jobs } = await table('role,remoteok_url', 'Baker,https://remoteok.com/remote-jobs/1');
  expect(jobs).toMatchObject([{ applyUrl: 'https://remoteok.com/remote-jobs/1', workplace: 'remote' }]);
});

test("a job's page stands in for a mail address to apply at, which is named", async () => {
  const { jobs, warnings } = await table(
    'title,url,apply_url',
    'Baker,https://larch.example/1,mailto:a@larch.example',
  );
  expect(jobs[0].applyUrl).toBe('https://larch.example/1');
  expect(warnings).toEqual(['2: "mailto:a@larch.example" is not a web link, so it is left out.']);
});

test('jobs that are kept under their links have them', async () => {
  const job = { title: 'Baker', company: 'Larch', location: 'Oslo' };
  const links = ['https://larch.example/1', 'https://larch.example/2'];
  const { jobs } = await readFile(JSON.stringify(Object.fromEntries(links.map((link) => [link, job]))));
  expect(jobs.map(({ applyUrl }) => applyUrl)).toEqual(links);
});

test.each([
  [{ is_closed: true }, { status: 'inactive' }],
  [{ is_job_expired: false }, { status: 'active' }],
  [{ is_expired: false, posting_status: 'closed' }, { status: 'inactive' }],
  [{ title: 'Job Application for Baker at University at Buffalo' }, { title: 'Baker' }],
  [
    { indeed_url: 'https://indeed.com/1', external_url: 'https://larch.example/1' },
    { applyUrl: 'https://larch.example/1' },
  ],
  [{ isExpired: false }, { status: 'active' }],
  [{ title: 'Job Application for Baker at Larch' }, { title: 'Baker', companyName: 'Larch' }],
  [{ title: 'Padeiro (Híbrido)' }, { workplace: 'hybrid' }],
  [{ title: 'Baker · Senior · Remote' }, { workplace: 'remote' }],
  [{ department: ': Surgery' }, { department: 'Surgery' }],
  [{ tags: 'HOT, Baking' }, { skills: ['Baking'] }],
  [
    { job_field: 'Food', skillList: ['Baking'] },
    { department: 'Food', skills: ['Baking'] },
  ],
  [{ type: 'vacancy_legal_entity' }, { employmentType: 'contract' }],
  [
    { description: 'See [our perks](https://larch.example/?a=1&b=2). \\*Terms apply. ## **Tasks** Bake.' },
    {
      description:
        '<p>See <a href="https://larch.example/?a=1&#38;b=2">our perks</a>. *Terms apply.</p><p><strong>Tasks</strong><br>Bake.</p>',
    },
  ],
  [
    { description: '**Run** [this](javascript:go)' },
    { description: '<p><strong>Run</strong> [this](javascript:go)</p>' },
  ],
])('%j gives %j', async (fields, expected) => {
  expect(await jobIn(fields)).toMatchObject(expected);
});

test('of two columns with one header, the unread one is named by its number', async () => {
  const { warnings } = await table('Title,Description,Title', 'Baker,Bake.,Baker');
  expect(warnings).toEqual(['These columns are not read: "Title" in column 3.']);
});
