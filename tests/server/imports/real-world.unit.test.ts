import { describe, expect, test } from 'vitest';
import { fixture } from '../../support/imports.js';
import { jobIn, readFile } from './read-file.js';

const pay = (min, max, currency, period) => ({ min, max, currency, period });
const paid = (...salary) => ({ salary: pay(...salary) });
const from = (...hiresFrom) => ({ hiresFrom });
const UNPAID = { salary: null };
const LINK = 'https://example.com/1';

describe('files of other people', () => {
  test.each(
    Object.entries({
      'state-as-country.csv': Array(6).fill(from('US')),
      'not-remote.csv': [{ workplace: 'onsite' }, { workplace: null, hiresFrom: null }],
      'lever-remote-city.json': [from('US')],
      'pay-misread.csv': [
        paid(100_000, 100_000, 'USD', 'year'),
        UNPAID,
        paid(150_000, 150_000, 'PKR', 'month'),
        paid(1_200_000, 1_800_000, 'INR', 'year'),
      ],
      'pay-in-text.csv': [{ ...paid(120_000, 150_000, 'USD', 'year'), ...from('US') }],
      'greenhouse-pay.json': [
        paid(150_000, 180_000, 'USD', 'year'),
        paid(130_000, 180_000, 'USD', 'year'),
        paid(25, 35, 'USD', 'hour'),
        paid(150_000, 180_000, 'USD', 'year'),
        paid(2_000_000, 3_000_000, 'INR', 'year'),
        paid(25, 35, 'USD', 'hour'),
      ],
      'ashby-intervals.json': [paid(3000, 4000, 'USD', 'month'), UNPAID, UNPAID, UNPAID],
      'personio.xml': [
        {
          externalId: '7',
          companyName: 'Beispiel GmbH',
          employmentType: 'part-time',
          location: 'Hamburg | Remote | Wien',
          description: '<h3>Aufgaben</h3><p>Abschluss</p><h3>Profil</h3><p>Drei Jahre</p>',
          ...paid(50_000, 60_000, 'EUR', 'year'),
        },
      ],
      'recruitee.json': [
        { applyUrl: 'https://example.com/o/1/c/new', workplace: 'hybrid', employmentType: 'full-time' },
        { applyUrl: 'https://example.com/o/2', workplace: 'remote', ...from('PT') },
      ],
      'workable.json': [{ companyName: 'Brightwell', workplace: 'remote', ...from('AU') }],
      'smartrecruiters.json': [
        { location: 'Leeds, United Kingdom', applyUrl: 'https://jobs.smartrecruiters.com/Brightwell/1' },
      ],
      'bamboohr.json': [{ title: 'Paralegal', location: 'Tampa, Florida', employmentType: 'full-time' }],
      'workday.json': [{ title: 'Tester', externalId: 'R1', location: 'US, Remote', ...from('US') }],
      'double-escaped-title.json': [
        {
          title: 'Designer – Growth & Brand',
          description: '<p>Short teaser, and then the whole posting.</p>',
        },
      ],
      'pandas-dict.csv': [{ companyName: 'Exemple', ...paid(12.5, 12.5, 'EUR', 'hour') }],
      'spanish.csv': [{ location: 'Astorga, León', postedAt: '2026-10-26T00:00:00.000Z', applyUrl: LINK }],
      'portuguese.csv': [
        { title: 'Analista', companyName: 'Exemplo Ltda', workplace: 'remote', applyUrl: LINK },
      ],
      'headers-by-words.csv': [
        {
          ...paid(30_000, 60_000, 'USD', 'year'),
          postedAt: '2026-11-04T00:00:00.000Z',
          skills: ['Figma', 'Research'],
        },
      ],
      'fence-and-tags.csv': [{ title: 'Designer' }],
    }),
  )('%s', async (name, jobs) => expect((await readFile(fixture(`jobs/${name}`))).jobs).toMatchObject(jobs));

  test('place-not-read.csv', async () => {
    const { jobs } = await readFile(fixture('jobs/place-not-read.csv'));
    const [both, butColorado, world, union, ...rest] = jobs.map(({ hiresFrom }) => hiresFrom);
    expect([both, butColorado, ...rest]).toEqual([
      ['US', 'CA'],
      ['US'],
      ['US'],
      ['US'],
      ['GB', 'IE'],
      ['US'],
    ]);
    expect([world.length, world.includes('US'), union.length, union.includes('GB')]).toEqual([
      249,
      false,
      27,
      false,
    ]);
  });

  test.each([
    ['greenhouse-pay.json', /^1: The pay "Bonus Range: 10000 - 20000 USD" is not base pay/],
    ['ashby-intervals.json', /^2: The pay "3000 - 4000" has the period "0.5 MONTH"/],
    ['pay-misread.csv', /^3: The pay "\$75 - \$95 per year" is unlikely/],
    ['lever-remote-city.json', /^1: Where it hires from is inferred/],
    ['pay-in-text.csv', /^2: The pay is taken from the text/],
  ])('%s says what was dropped or inferred', async (name, warning) => {
    expect((await readFile(fixture(`jobs/${name}`))).warnings).toContainEqual(expect.stringMatching(warning));
  });

  test('a header with another telling word, and a dict without a name, are named and not read', async () => {
    const { jobs, warnings } = await readFile(
      "Title,Company size,Salary source,Employer,Job type,Description\nCook,51,$90k,{'id': 7},Volunteer,Soup",
    );
    expect(jobs).toMatchObject([{ companyName: 'Own', salary: null, employmentType: null }]);
    expect(warnings.join()).toMatch(/"Company size", "Salary source".*"\{'id': 7\}".*"Volunteer"/);
  });
});

test.each([
  ['Greenhouse', { jobs: [{ id: 1, title: 'Cook', absolute_url: LINK, departments: [{ name: 'Food' }] }] }],
  ['Lever', [{ id: 'a', text: 'Cook', categories: { team: 'Soup', department: 'Food' } }]],
  ['Ashby', { jobs: [{ id: 'a', title: 'Cook', isListed: true, department: 'Food' }] }],
  ['Workable', { jobs: [{ shortcode: 'A', title: 'Cook', department: 'Food' }] }],
  ['Recruitee', { offers: [{ id: 1, title: 'Cook', careers_url: LINK, department: 'Food' }] }],
  ['JSON-LD', { '@type': 'JobPosting', title: 'Cook', employmentUnit: { name: 'Food' } }],
  [
    "Teamtailor's JSON",
    { items: [{ id: 'a', title: 'Cook', _jobposting: { '@type': 'JobPosting', employmentUnit: 'Food' } }] },
  ],
  ['Indeed', '<source><job><title>Cook</title><category>Food</category></job></source>'],
  ['a table', 'Puesto,Departamento\nCook,Food'],
])('%s has departments', async (_name, content) => {
  const { jobs } = await readFile(typeof content === 'string' ? content : JSON.stringify(content));
  expect(jobs).toMatchObject([{ title: 'Cook', department: 'Food' }]);
});

test("a saved reply of Teamtailor's API gives links, places, pay and departments, and no internal job", async () => {
  const job = (id, attributes) => ({
    id,
    type: 'jobs',
    links: { 'careersite-job-url': `${LINK}/${id}` },
    attributes: { title: 'Cook', body: '<p>Soup</p>', status: 'open', ...attributes },
    relationships: {
      department: { data: { type: 'departments', id: '7' } },
      locations: { data: [{ type: 'locations', id: '7' }] },
    },
  });
  const pay = { 'min-salary': 30_000, 'max-salary': 35_000, currency: 'SEK', 'salary-time-unit': 'monthly' };
  const { format, jobs, skipped } = await readFile(
    JSON.stringify({
      data: [job('1', { 'remote-status': 'fully', ...pay }), job('2', { internal: true })],
      included: [
        { type: 'departments', id: '7', attributes: { name: 'Food' } },
        { type: 'locations', id: '7', attributes: { city: 'Lund', country: 'Sweden' } },
      ],
    }),
  );
  expect(format).toBe('teamtailor');
  expect(jobs).toMatchObject([
    {
      applyUrl: `${LINK}/1`,
      department: 'Food',
      location: 'Lund, Sweden',
      workplace: 'remote',
      hiresFrom: ['SE'],
      salary: { min: 30_000, max: 35_000, currency: 'SEK', period: 'month' },
    },
  ]);
  expect(skipped).toEqual([{ row: 2, reason: 'It is internal or unlisted at Teamtailor.' }]);
});

describe('a description', () => {
  const read = async (description, location = 'Remote') =>
    (await readFile(JSON.stringify([{ title: 'Cook', description, location }]))).jobs[0];

  test.each([
    ['The base salary, excluding bonus, is $90,000 to $110,000 plus equity.', 90_000, 110_000, 'USD', 'year'],
    [
      '<p>Pay range:</p><p>Level 1: $80,000 - $95,000</p><p>Level 2: $90,000 - $120,000</p>',
      80_000,
      120_000,
      'USD',
      'year',
    ],
    [
      'We raised $40M. Salary: €60.000–€70.000. Learning budget: €12.000 a year.',
      60_000,
      70_000,
      'EUR',
      'year',
    ],
    ['Compensation: up to £55k base + a £15k bonus', null, 55_000, 'GBP', 'year'],
    ['You earn $31.50/hour + $2.00/hour at night.', 31.5, 31.5, 'USD', 'hour'],
    ['Minimum salary: $70,000\nMaximum salary: $90,000', 70_000, 90_000, 'USD', 'year'],
    ['Salario: 24.000 € - 28.000 € brutos anuales', 24_000, 28_000, 'EUR', 'year'],
    ['Salário: R$ 8.000 por mês', 8000, 8000, 'BRL', 'month'],
  ])('%j states pay', async (text, ...salary) => expect((await read(text)).salary).toEqual(pay(...salary)));

  test.each([
    'We pay well, and have raised $250,000 in funding.',
    'Competitive salary and a signing bonus of $20,000.',
    'Competitive salary. $15,000 relocation allowance.',
    'We pay up to $5,000 per year for courses.',
    'You will close deals of $50,000 - $250,000 a year.',
    'Our revenue is $900k, and we pay on time.',
    'On-target earnings:\n$150,000 - $200,000',
    'Total compensation: $150,000 - $200,000',
    'Salary: $150,000 - $200,000 OTE',
    'Salary: $3,000 biweekly',
    'Pay: $30.00',
  ])('%j states none', async (text) => expect((await read(text)).salary).toBeNull());

  test("of two currencies the job's own is taken", async () => {
    const text = 'US pay range: $150,000 - $180,000 USD\nCanada pay range: $140,000 - $160,000 CAD';
    expect((await read(text, 'Remote (Canada)')).salary).toEqual(pay(140_000, 160_000, 'CAD', 'year'));
  });

  test.each([
    ['You must be based in the U.S. or Canada. We are kind.', ['US', 'CA']],
    ['This role is fully remote within Germany, Austria, and Switzerland.', ['DE', 'AT', 'CH']],
    ['Applicants must be authorized to work in the UK without sponsorship.', ['GB']],
    ['US-based candidates only.', ['US']],
    ['<p><b>Location:</b> Remote (Spain)</p>', ['ES']],
    ['You can work from anywhere in the world.', 'anywhere'],
    ['Work from anywhere in the world for up to 30 days.', null],
    ['You must be located in US time zones.', null],
    ['You must live in Germany or Gondor.', null],
    ['You must live in Germany or another nearby country.', null],
    ['We are based in France, with customers in Spain.', null],
    ['If you are authorized to work in the US, tell us.', null],
    ['This role is not open to candidates in Canada.', null],
    ['You must live in Spain. You must live in Brazil.', null],
  ])('%j hires from %j', async (text, hiresFrom) => expect((await read(text)).hiresFrom).toEqual(hiresFrom));

  test('a field outranks the text, and the text outranks "Worldwide"', async () => {
    expect((await read('You must live in Spain.', 'Remote (Brazil)')).hiresFrom).toEqual(['BR']);
    expect((await read('You must live in Spain.', 'Worldwide')).hiresFrom).toEqual(['ES']);
  });
});

test('pay from Remote OK is in US dollars, wherever the job is', async () => {
  const { jobs } = await readFile(`Title,Location,Salary,Link
Cook,Canada,$70k - $120k,https://remoteok.com/remote-jobs/1
Baker,Germany,40000 - 60000,https://remoteok.com/remote-jobs/2
Poet,Canada,$70k - $120k,https://example.com/3`);
  expect(jobs.map(({ salary }) => salary.currency)).toEqual(['USD', 'USD', 'CAD']);
});

test('"Work type" is the workplace beside a job type, and else the job type', async () => {
  expect((await readFile('title,job_type,work_type\nCook,Full-time,Hybrid')).jobs).toMatchObject([
    { employmentType: 'full-time', workplace: 'hybrid' },
  ]);
  expect((await readFile('title,work_type\nCook,Part-time')).jobs).toMatchObject([
    { employmentType: 'part-time' },
  ]);
});

test.each([
  ['Vollzeit, Teilzeit ab 3.000 € monatlich', [3000, null, 'month']],
  ['Das Mindestgehalt für diese Stelle liegt bei brutto EUR 3.600 pro Monat.', [3600, null, 'month']],
  [
    'Wir zahlen ein Bruttojahresgehalt zwischen EUR 39.000,- und EUR 56.000,- im Jahr.',
    [39_000, 56_000, 'year'],
  ],
  ['Monatsbruttogehalt ab EUR 2.800,-, je nach Erfahrung', [2800, null, 'month']],
  ['Gehalt ab 3.500 € monatlich. Die Entlohnung: EUR 3.500,00 brutto pro Monat.', [3500, null, 'month']],
  ['Salaire à partir de 45 000 € par an', [45_000, null, 'year']],
  ['Zum Gehalt kommt ein Mietzuschuss von 600 € monatlich.', null],
  ['Faires Gehalt und eine Jahresprämie bis zu 20.000 €', null],
])('the pay in "%s"', async (description, expected) => {
  const { salary } = await jobIn({ description });
  expect(salary && [salary.min, salary.max, salary.period]).toEqual(expected);
});

test.each([
  [{ typeContrat: 'CDI', dureeTravailLibelleConverti: 'Temps partiel' }, { employmentType: 'part-time' }],
  [{ contrat: 'CDI/CDD' }, { employmentType: null }],
  [{ location: 'Singapore, Singapore', workplace: 'hybrid' }, { hiresFrom: null }],
  [{ location: 'Singapore, Singapore', workplace: 'remote' }, { hiresFrom: ['SG'] }],
  [{ url: 'https://board.examplehttps://acme.example/1' }, { applyUrl: 'https://acme.example/1' }],
])('%j gives %j', async (fields, expected) => {
  expect(await jobIn(fields)).toMatchObject(expected);
});

test.each([
  ['Compensation: $25 - $27 (per hour)', 25, 27, 'USD', 'hour'],
  ['Our pay goes from $60 p/hr to $130 p/hr.', 60, 130, 'USD', 'hour'],
  ['The rate is $35+ USD per hour.', 35, null, 'USD', 'hour'],
  ['The salary is $60,675- $101, 125 annually.', 60_675, 101_125, 'USD', 'year'],
  ['Salary: $65-75,000', 65_000, 75_000, 'USD', 'year'],
  ['Day rate: £450-£550', 450, 550, 'GBP', 'day'],
  ['Rate: £500 p/d', 500, 500, 'GBP', 'day'],
  ['Pay Range:\n$17.50 - $22.00\nper hour', 17.5, 22, 'USD', 'hour'],
  ['Salary and equity\n$130,000 - $160,000 salary', 130_000, 160_000, 'USD', 'year'],
  ['You know how matching and stock keeping work\n€3,000 - €4,000 a month', 3000, 4000, 'EUR', 'month'],
  ['Salary: 18 000 - 24 000 PLN net/month', 18_000, 24_000, 'PLN', 'month'],
  ['Pagamento: R$4.000,00 - R$10.000,00 por mês', 4000, 10_000, 'BRL', 'month'],
])('the text %j states pay', async (description, ...salary) =>
  expect((await jobIn({ description })).salary).toEqual(pay(...salary)),
);

test.each([
  'Home office stipend\n$500 - $1,000 per month',
  'The on-target earnings for this sales position are the following:\n$150,000 - $200,000 per year',
  'Sueldo mensual.Incremento a los 6 meses de hasta 2.600 €',
  'Sueldo: $15,000 - $20,000 al mes',
])('the text %j states no sure pay', async (description) =>
  expect((await jobIn({ description })).salary).toBeNull(),
);

test.each([
  [{ salary: '$90k - $95k', salary_min: 100, salary_max: 100 }, 90_000, 95_000, 'USD', 'year'],
  [{ salary: '$1 - $1,000,000', description: 'Salary: $90,000' }, 90_000, 90_000, 'USD', 'year'],
  [{ salary: '$67k-$70k por año' }, 67_000, 70_000, 'USD', 'year'],
  [{ salary: '15 - 20 EUR/h' }, 15, 20, 'EUR', 'hour'],
  [{ salary: '3-6 Lacs PA' }, 300_000, 600_000, 'INR', 'year'],
  [{ salary: 'Grade 7: £37,099 - £44,263 per annum' }, 37_099, 44_263, 'GBP', 'year'],
  [{ salary: '£30,000 per annum plus 10% bonus and 25 days holiday' }, 30_000, 30_000, 'GBP', 'year'],
  [{ salary: 'Rs 49,500 a monthContract', company_location: 'Lahore' }, 49_500, 49_500, 'PKR', 'month'],
  [{ salary: '$ 1.300.000 (Mensual)', country: 'Colombia' }, 1_300_000, 1_300_000, 'COP', 'month'],
  [{ salary: '$900 al mes', country: 'Ecuador' }, 900, 900, 'USD', 'month'],
  [{ salary: '$90,000', url: 'https://jobs.example.com.au/1' }, 90_000, 90_000, 'AUD', 'year'],
  [{ salary: '$90,000', url: 'https://example.co/ca' }, 90_000, 90_000, 'USD', 'year'],
  [{ salary: '€50,000', max_salary: '€60,000' }, 50_000, 60_000, 'EUR', 'year'],
  [{ salary: '$35', description: 'The rate is $35 per hour.' }, 35, 35, 'USD', 'hour'],
  [
    { salary: '$200,000', description: 'The OTE is $200,000. Base pay: $120,000.' },
    120_000,
    120_000,
    'USD',
    'year',
  ],
  [
    { salary: '$120,000', description: '$200k OTE, of which $120,000 is fixed.' },
    120_000,
    120_000,
    'USD',
    'year',
  ],
  [
    { est_salary_min_value: 20, est_salary_max_value: 30, comp_currency: 'EUR', x_pay_unit: 'HOUR' },
    20,
    30,
    'EUR',
    'hour',
  ],
  [{ salary_range: [80_000, 90_000], currency: 'USD' }, 80_000, 90_000, 'USD', 'year'],
  [{ extras: { salary: '$80K–$90K a year' } }, 80_000, 90_000, 'USD', 'year'],
  [{ baseSalary: { currency: 'EUR', value: { minValue: 20, unitText: 'HOUR' } } }, 20, null, 'EUR', 'hour'],
  [
    {
      contracts: [
        { from: 15_000, to: 20_000, currency: 'pln', unit: 'month' },
        { from: 12_000, to: 16_000, currency: 'pln', unit: 'month' },
        { from: 1000, to: 90_000, currency: 'pln', unit: 'month', type: 'bonus' },
      ],
    },
    ...[12_000, 20_000, 'PLN', 'month'],
  ],
])('the fields %j state pay', async (fields, ...salary) =>
  expect((await jobIn(fields)).salary).toEqual(pay(...salary)),
);

test.each([
  { equity: [{ min: 20_000, max: 30_000, currency: 'USD' }] },
  { salary_bonus_min: 20_000, salary_bonus_max: 30_000, currency: 'USD' },
  { experience: [{ min: 2, max: 5, unit: 'year' }], country: 'India' },
])('the fields %j state none', async (fields) => expect((await jobIn(fields)).salary).toBeNull());

test.each([
  [{ description: 'This role is remote (US only).' }, ['US']],
  [{ description: 'You can be based anywhere in Spain.' }, ['ES']],
  [{ description: 'This is a UK-based, remote role.' }, ['GB']],
  [{ description: 'You may live in the following states: AZ, CA, CO' }, ['US']],
  [{ description: 'You must live in one of the following countries: Poland, Spain.' }, ['PL', 'ES']],
  [{ description: 'Location: Remote US and Canada Only Salary Range: good' }, ['US', 'CA']],
  [{ description: 'Remoto para residentes en Argentina' }, ['AR']],
  [{ description: 'We are a UK-based company with a role for you.' }, null],
  [{ description: 'Whether you are based in Spain or Japan, you belong.' }, null],
  [{ description: 'You must live in Spain or be willing to move.' }, null],
  [{ description: 'You will be based in London.' }, null],
  [{ description: 'Work Location: Hybrid remote in Austin, TX' }, null],
  [{ title: 'Baker (Canada-based)' }, ['CA']],
  [{ title: 'Remote Baker', location: 'Bronx, NY' }, ['US']],
  [{ title: 'Remote Sensing Analyst', location: 'Bronx, NY' }, null],
  [{ location: 'Sales / Remote (US; CA)' }, ['US', 'CA']],
  [{ location: 'Home office in Sorocaba, SP' }, ['BR']],
  [{ location: 'Remote in Cambridge, MA 02139' }, ['US']],
  [{ location: 'Remote, GBR' }, ['GB']],
  [{ remote: true, locations: [{ address: { addressLocality: 'Ulm', addressCountry: 'Germany' } }] }, ['DE']],
])('%j hires from %j', async (fields, hiresFrom) =>
  expect((await jobIn(fields)).hiresFrom).toEqual(hiresFrom),
);

describe('a JSON list of jobs is found', () => {
  const [cook, poet] = ['Cook', 'Poet'].map((title) => ({ title, company: 'Acme', location: 'Leeds' }));
  const columns = { title: { 0: 'Cook', 1: 'Poet' }, company: { 0: 'Acme', 1: 'Acme' } };

  test.each([
    ['under any name', { reply: { facets: [{ name: 'Leeds', count: 2 }], hits: [cook, poet] } }],
    ['with each job wrapped', { data: { search: { edges: [{ node: cook }, { node: poet }] } } }],
    ['by their ids', { a1: cook, b2: poet }],
    ['in saved pages', [{ results: [cook] }, { results: [poet] }]],
    ['in the columns that pandas saves', columns],
  ])('%s', async (_, value) => {
    const { jobs } = await readFile(JSON.stringify(value));
    expect(jobs.map(({ title, companyName }) => `${title}, ${companyName}`)).toEqual([
      'Cook, Acme',
      'Poet, Acme',
    ]);
  });

  test('but not in a résumé', async () => {
    const resume = { basics: { name: 'Ada' }, work: [cook, poet] };
    await expect(readFile(JSON.stringify(resume))).rejects.toThrow('holds no list of jobs');
  });
});

test("an XML feed's elements that are not read are named", async () => {
  const job = '<Title>Cook</Title><SalaryDescription>£30,000</SalaryDescription><Perks>Soup</Perks>';
  const { jobs, warnings } = await readFile(`<Jobs><Job>${job}</Job></Jobs>`);
  expect(jobs).toMatchObject([paid(30_000, 30_000, 'GBP', 'year')]);
  expect(warnings).toContain('These elements are not read: "perks".');
});

test('a table that was saved as XML is read by its rows', async () => {
  const { jobs } = await readFile('<root><row><Position>Cook</Position><Company>Acme</Company></row></root>');
  expect(jobs).toMatchObject([{ title: 'Cook', companyName: 'Acme' }]);
});

test("a table that shares a key with a hiring system's reply is still a table", async () => {
  const { format, jobs } = await readFile(JSON.stringify([{ job_title: 'Cook', careers_url: LINK }]));
  expect([format, jobs]).toMatchObject(['json', [{ title: 'Cook' }]]);
});

test('a page whose tags pile up unclosed is refused', async () => {
  await expect(readFile(`<html>${'<b>'.repeat(600)}`)).rejects.toThrow('tags are never closed');
});

test.each([
  'This role is remote (HQ in London).',
  'Location: Anywhere (HQ in London)',
  'Location: London, Paris, Remote',
  'This role can be based in the US or remote worldwide.',
  'You will be based in Germany or work remotely.',
  'Only candidates based in the US are eligible for health benefits.',
  'Benefits: 401k (remote, US only).',
  'If this is a US-based role, you get a 401k.',
])('%j limits no remote job', async (description) =>
  expect((await jobIn({ description, location: 'Remote' })).hiresFrom).toBeNull(),
);

test.each([
  [
    { description: 'Salary: $90,000', company: { revenue: { min: 1e6, max: 5e6, currency: 'USD' } } },
    [90_000, 90_000],
  ],
  [
    { salary: '$80,000', description: 'Compensation (base + OTE): $80,000 base, $160,000 in all' },
    [80_000, 80_000],
  ],
  [{ salary: '$80,000', description: 'Base / OTE: $80,000 / $160,000' }, [80_000, 80_000]],
  [{ description: 'Salary: $80,000 - $100,000, 401k, PTO' }, [80_000, 100_000]],
  [{ description: 'Hourly rate: $45, 100% remote' }, [45, 45]],
  [{ description: 'Pay rate: $30, 401(k) included.' }, null],
  [{ description: 'The company pays $500 per month toward your health premium.' }, null],
  [
    { description: 'On-Target Earnings for this role (base plus commission)\n$150,000 - $200,000 per year' },
    null,
  ],
  [{ description: 'We give you a housing and travel stipend as follows.\n$1,000 - $2,000 per month' }, null],
  [{ description: 'Salary $60,000. Earn a $15,000 salary increase after a year.' }, [60_000, 60_000]],
  [{ salary: 'Entry level 18 - 22 USD per hour' }, [18, 22]],
  [{ salary: 'Salary band 50-60k GBP' }, [50_000, 60_000]],
  [{ salary: 'Base: 90,000 USD per year\nOTE: 180,000 USD per year' }, null],
])('in %j no other number passes for pay', async (fields, ends) => {
  const { salary } = await jobIn(fields);
  expect(salary && [salary.min, salary.max]).toEqual(ends);
});

test.each([
  ['$40,000 anual', 'Spain'],
  ['$25 por hora', 'Colombia'],
  ['$2,000 - $3,000 por mes', 'Argentina'],
])('%j in %s is in dollars', async (salary, country) =>
  expect((await jobIn({ salary, country })).salary.currency).toBe('USD'),
);

test.each([
  '<jobs><Job><title>Cook</title><skills><item>Soup</item></skills></Job></jobs>',
  JSON.stringify([{ jobTitle: 'Cook', items: [{ title: 'Similar', company: 'B', location: 'Paris' }] }]),
])('a list within a job is not taken for the jobs of %s', async (content) =>
  expect((await readFile(content)).jobs).toMatchObject([{ title: 'Cook' }]),
);

test("a company's location is not the job's, where that has a town of its own", async () =>
  expect((await jobIn({ company_location: 'Lahore', city: 'Leeds' })).location).toBe('Leeds'));

test.each([
  [{ location: 'San Jose, CA', remote: 'yes' }, ['US']],
  [{ location: 'Leeds, England, United Kingdom', remote: 'yes' }, ['GB']],
  [{ location: 'Remote in TX' }, ['US']],
  [{ location: 'Remote in GA' }, null],
  [{ description: 'Please only apply if you are physically based within Spain.' }, ['ES']],
  [{ location: 'Remote', description: 'These rights only apply if you reside in California.' }, null],
  [{ location: 'Remote: England, Dublin, Scotland' }, ['GB', 'IE']],
  [{ location: 'Canada', remote: 'yes', description: 'Location: Remote (Canada, Ireland)' }, ['CA', 'IE']],
  [{ location: 'Canada', remote: 'yes', description: 'You must be based in Ireland.' }, ['CA']],
  [{ location: 'Remote - Canada', description: 'Location: Remote (Canada, Ireland)' }, ['CA']],
  [{ title: 'Cook (remote UK)', location: 'United States' }, ['GB']],
  [{ location: 'Remote', description: 'The candidate must be within Spain to meet the team.' }, ['ES']],
  [{ location: 'Remote', description: 'Remote (anywhere in Spain)' }, ['ES']],
  [{ location: 'Richmond, CA', remote: 'yes' }, null],
  [{ location: 'Remote US NC | Remote US VA' }, ['US']],
  [{ location: 'Anywhere (Open Globally)' }, 'anywhere'],
  [{ title: 'Cook - Remote Work', location: 'Bogotá, Colombia' }, ['CO']],
  [{ location: "country='France' countryCode='FR' city='' region=None", remote: 'yes' }, ['FR']],
  [
    { location: 'Remote', description: 'Job Title: CookLocation: Remote, UKEmployment Type: Full-time' },
    ['GB'],
  ],
  [{ description: 'Remote (Candidate must be located in India) Are you a cook?' }, ['IN']],
  [{ location: 'Anywhere', description: 'Remote - Anywhere in the United StatesWe need a cook.' }, ['US']],
  [{ location: 'Austin, TX', description: 'This is a fully remote role open to LATAM candidates.' }, null],
  [{ location: 'Remote', description: 'Relocation: worldwide' }, null],
  [{ description: 'Remote - anywhere in the world except the US', location: 'Remote' }, null],
  [{ description: 'Work remote - anywhere in the EU for 4 weeks per year' }, null],
  [{ location: 'Remote - Canada, US TX' }, null],
  [{ description: 'This is a remote role that can be based in the UK as well as Spain' }, null],
])('%j hires from %j', async (fields, hiresFrom) =>
  expect((await jobIn(fields)).hiresFrom).toEqual(hiresFrom),
);

test.each([
  [
    { location: 'Montreal', description: 'For U.S.-based roles, the salary is $140,000 - $200,000.' },
    pay(140_000, 200_000, 'USD', 'year'),
  ],
  [
    { location: 'Montreal', description: 'Outside the US, the salary is $140,000 - $200,000.' },
    pay(140_000, 200_000, 'CAD', 'year'),
  ],
  [
    { location: 'Toronto', description: 'Accountant (US GAAP) - Salary: $80,000 - $100,000' },
    pay(80_000, 100_000, 'CAD', 'year'),
  ],
  [{ description: 'Competitive salary and medical cover of ₹5 lakhs per year' }, null],
  [{ description: 'Annual salary: Rs 600000 L.P.A' }, pay(600_000, 600_000, 'INR', 'year')],
  [
    { salary: "currency='USD' min_amount=20000 max_amount=25000 interval=<Interval.MONTHLY: 'monthly'>" },
    null,
  ],
  [
    {
      location: 'Toronto',
      description: 'Salary range: US: $130,000 - $150,000; Canada: $100,000 - $120,000',
    },
    pay(100_000, 120_000, 'CAD', 'year'),
  ],
  [
    {
      location: 'Remote, US',
      description: 'The salary is $100,000 - $120,000 in Canada and $130,000 - $150,000 in the US.',
    },
    pay(130_000, 150_000, 'USD', 'year'),
  ],
  [
    { location: 'Toronto', description: 'WHY JOIN US: $80,000 - $100,000 a year' },
    pay(80_000, 100_000, 'CAD', 'year'),
  ],
  [{ 'Salaire/TJM': '420-500 €⁄j' }, pay(420, 500, 'EUR', 'day')],
  [{ 'Salaire/TJM': '35k-40k €⁄an' }, pay(35_000, 40_000, 'EUR', 'year')],
  [
    { description: `${'We bake bread. '.repeat(20)}Pay Range: £45,000-£55,000About the role` },
    pay(45_000, 55_000, 'GBP', 'year'),
  ],
  [
    {
      url: 'https://remoteok.com/1',
      salary_min: 35_000,
      salary_max: 65_000,
      description: 'The pay is $50-$55/hour.',
    },
    pay(50, 55, 'USD', 'hour'),
  ],
  [{ description: 'The average salary of a baker here is around $45,000 per year.' }, null],
  [
    {
      url: 'https://remoteok.com/1',
      salary_min: 120_000,
      salary_max: 160_000,
      description: 'There is a paid trial at $50 per hour.',
    },
    pay(120_000, 160_000, 'USD', 'year'),
  ],
  [
    { description: 'Salary: $2,000 - $3,000 per month (KES 260,000 - 390,000)' },
    pay(2000, 3000, 'USD', 'month'),
  ],
  [{ description: '14 days annual leave\nSalary: HKD 30,000 - 40,000' }, null],
  [{ description: 'Salary range for US, Canada: $130,000 - $150,000' }, pay(130_000, 150_000, 'USD', 'year')],
  [
    { description: 'Salaire : 2 000€ par mois, indemnités de 80 à 100€ par jour' },
    pay(2000, 2000, 'EUR', 'month'),
  ],
  [{ salary: '60.000 €/J.' }, pay(60_000, 60_000, 'EUR', 'year')],
  [{ salary: '$135,000', description: 'Pay: $135,000 - $140,000' }, pay(135_000, 140_000, 'USD', 'year')],
  [{ salary: '$58,000', description: 'Pay: $28/hr' }, pay(28, 28, 'USD', 'hour')],
  [{ salary: '$58,000', description: 'Overtime pay: $40/hr' }, pay(58_000, 58_000, 'USD', 'year')],
  [{ money: 'Salaire brut : Annuel de 34000,00 Euros à 40000,00 Euros' }, pay(34_000, 40_000, 'EUR', 'year')],
  [{ money: 'Salaire brut : Mensuel de 2338,32 Euros sur 12 mois' }, pay(2338.32, 2338.32, 'EUR', 'month')],
  [
    { salary_min: 81_983, salary_is_predicted: '1', description: 'Salary: $90,000 - $95,000' },
    pay(90_000, 95_000, 'USD', 'year'),
  ],
  [{ salary: '$81,000 - $85,000', salary_is_predicted: '0' }, pay(81_000, 85_000, 'USD', 'year')],
  [{ description: 'Salary: ₹3.5 L – ₹5 L per annum' }, pay(350_000, 500_000, 'INR', 'year')],
  [
    { salary: 'Starts at $90,000 a year', salaryMin: 90_000, salaryMax: 90_000, currency: 'USD' },
    pay(90_000, null, 'USD', 'year'),
  ],
])('%j pays %j', async (fields, salary) => expect((await jobIn(fields)).salary).toEqual(salary));

test.each([
  'Nombre del Empleo,Compañia\nCook,Acme',
  `<tr><td><script type="application/ld+json">{"@type":"JobPosting","title":"Cook"}</script></td></tr>`,
])('the job in %j is found', async (content) =>
  expect((await readFile(content)).jobs).toMatchObject([{ title: 'Cook' }]),
);

test.each([
  ['This is a fully remote position.', 'remote'],
  ['This is a remote position. You come to the office twice a week.', null],
  ['This position is fully remote on Mondays and Fridays.', null],
  ['This is a remote position at our mine site, fly-in fly-out.', null],
])('%j makes the workplace %s', async (description, workplace) =>
  expect((await jobIn({ description })).workplace).toBe(workplace),
);
