import { expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const pay = (min, max, currency, period) => ({ min, max, currency, period });
const yearly = (min, max, currency = 'USD') => pay(min, max, currency, 'year');
const pays = async (fields, salary) => expect((await jobIn(fields)).salary).toEqual(salary);
const SALES_NOTE = 'For sales roles, the range provided is the role’s On Target Earnings range.';
const GLUED = 'We bake.Our ovens are hot.You knead.\n';

test.each([
  [{ salary: 'Starting at $71,957 a year (GS 9)' }, yearly(71_957, null)],
  [
    { salary: 'The base range is $182,309.00- 260,441.00 plus equity. We have 12 holidays.' },
    yearly(182_309, 260_441),
  ],
  [{ salary: 'Parks Level 8 AUD $92,110 - $95,000' }, yearly(92_110, 95_000, 'AUD')],
  [
    { salary: '£53,680 - £62,260 (Oxford); $82,390 - $113,960 (USA)', country: 'GB' },
    yearly(53_680, 62_260, 'GBP'),
  ],
  [{ salary: '£53,680 - £62,260 (Oxford); $82,390 - $113,960 (USA)' }, null],
  [
    { salary: '$90,000 - $100,000 per year\n$110,000 - $120,000 per year', currency: 'CAD' },
    yearly(90_000, 120_000, 'CAD'),
  ],
  [{ salary: '£28,000 - £32,000 pro rata (£16,800 - £19,200 actual)' }, null],
  [{ salary: '$25/hr, $37.50/hr overtime' }, null],
  [{ salary: '$30,000 for the 6-month contract' }, null],
  [{ salary: '3000 DH per month', country: 'AE' }, pay(3000, 3000, 'AED', 'month')],
  [{ salary: '3000 DH per month', country: 'ma' }, pay(3000, 3000, 'MAD', 'month')],
  [{ salary: 'From $130,000 a year', currency: 'INR' }, yearly(130_000, null)],
  [{ salaire_annuel_estime: 143_000, 'Salaire/TJM': '600-700 €/jour' }, pay(600, 700, 'EUR', 'day')],
  [
    {
      isListed: true,
      compensation: {
        compensationTiers: [{ tierSummary: 'OTE $168K – $231K' }],
        summaryComponents: [{ compensationType: 'Salary', minValue: 168_000, currencyCode: 'USD' }],
      },
    },
    null,
  ],
  [{ salary: 'Co-working reimbursement of up to $300/month' }, null],
  [
    { salary: '月薪55,000~80,000元', url: 'https://jobs.example.com.tw/1' },
    pay(55_000, 80_000, 'TWD', 'month'),
  ],
  [{ salary: '年薪100萬元以上', country: 'TW' }, yearly(1_000_000, null, 'TWD')],
  [{ salary: '月薪55,000元' }, null],
  [{ salary: '₹25,000 a month', min_salary: 25_000, max_salary: 0 }, pay(25_000, 25_000, 'INR', 'month')],
  [{ location: '💰 $60k - $120k' }, yearly(60_000, 120_000)],
  [{ location: '💰 $60k - $120k*' }, null],
  [{ job_type: '$90K/yr+ · Full-time' }, yearly(90_000, null)],
  [{ job_type: '$60K/yr - $90K/yr (from job description) · Full-time' }, yearly(60_000, 90_000)],
  [{ job_type: '$60,000/yr - $120,000/yr · Full-time · Associate' }, yearly(60_000, 120_000)],
  [
    { location: 'Remote, 💰 $120K – $150K CAD, Berlin', salary: 'Competitive' },
    yearly(120_000, 150_000, 'CAD'),
  ],
  [{ salary: '$100k / €90k', location: 'Austin, TX' }, yearly(100_000, 100_000)],
  [{ salary: '月薪 8千-1.2万元', country: 'CN' }, pay(8000, 12_000, 'CNY', 'month')],
  [{ salary: 'up to $25 per hour', country: 'MX' }, pay(null, 25, 'USD', 'hour')],
  [{ salary: '$40,000 per month', country: 'MX' }, pay(40_000, 40_000, 'MXN', 'month')],
  [{ salary: '50000 - 70000 Kč měsíc' }, pay(50_000, 70_000, 'CZK', 'month')],
  [{ salary_min: 16_459_500, salary_max: 21_274_400, currency: 'USD' }, null],
])('the field %j pays %j', pays);

test.each([
  [{ salary: '€4,000 - €5,000', description: 'For US-based roles the salary is $150,000 - $180,000.' }, null],
  [{ salary: '$2,000 biweekly', description: 'Overtime is paid at $37.50 per hour.' }, null],
  [
    { min: 120_000, max: 140_000, country: 'US', description: 'Salary in Boston: $150,000 - $180,000' },
    yearly(120_000, 140_000),
  ],
  [{ title: 'Account Executive', salary: '$200k - $290k', description: SALES_NOTE }, null],
  [{ title: 'Engineer', salary: '$200k - $290k', description: SALES_NOTE }, yearly(200_000, 290_000)],
  [
    { salary: '$180,000 - $400,000', description: '$180K-$220K base salary, $400K+ OTE' },
    yearly(180_000, 220_000),
  ],
  [
    {
      location: 'Netherlands (remote)',
      description: 'The salary for this role in the US is $169,150 - $191,250.',
    },
    null,
  ],
  [
    {
      location: 'Remote, Philippines',
      description: 'Join a US-based company at a rate of $6 - $8 USD per hour.',
    },
    pay(6, 8, 'USD', 'hour'),
  ],
  [
    {
      title: 'Account Executive',
      description: 'Salary: $100,000 - $120,000. For sales roles, the pay range does not include commission.',
    },
    yearly(100_000, 120_000),
  ],
  [{ min: 50, max: 60, currency: 'EUR', description: 'Salary: $100,000 - $120,000' }, null],
  [
    { min: 35_392, max: 42_618, country: 'GB', description: 'Salary: £37,000 - £45,000 after two years.' },
    yearly(35_392, 42_618, 'GBP'),
  ],
  [{ salary: '$110,000 - $120,000', description: '$110,000 - $120,000 USD OTE per year' }, null],
  [{ salary: '$25.00', description: 'Pay: $26/hour' }, pay(26, 26, 'USD', 'hour')],
  [{ salary: 'AUD $39.21 a year', description: 'Pay: $39.21 per hour' }, pay(39.21, 39.21, 'AUD', 'hour')],
  [{ salary: '$83K - $153K', description: 'The pay is $82,600 - $153,100.' }, yearly(82_600, 153_100)],
  [{ salary: '£89K', description: 'Salary: £84,186 - £93,540' }, yearly(84_186, 93_540, 'GBP')],
  [{ salary: '£78000 - £104000', description: 'Day rate: £300 - £400' }, pay(300, 400, 'GBP', 'day')],
  [
    {
      url: 'https://remotefirstjobs.com/1',
      salary_min: 96_160,
      salary_max: 121_091,
      country: 'CA',
      description: 'The salary is C$135,000 to C$170,000.',
    },
    yearly(135_000, 170_000, 'CAD'),
  ],
  [{ salary: '$90k - $110k', description: 'Salary: $80,000 - $100,000' }, yearly(90_000, 110_000)],
  [{ salary: '$120,000', description: 'Salary: $80,000 - $100,000' }, yearly(120_000, 120_000)],
])('between field and text, %j pays %j', pays);

test('pay that a second field gives is not reported as left out', async () => {
  const { jobs, warnings } = await readFile(
    'title,url,salary,min,max\nCook,www.a.example/1,"USD 80,000 - 90,000",80000,90000',
  );
  expect([jobs[0].salary, warnings]).toEqual([yearly(80_000, 90_000), []]);
});

test.each([
  [
    'This job is also eligible for equity. Read about it on our pages.\nUS applicants\n$155,584—$320,320 USD',
    yearly(155_584, 320_320),
  ],
  ['OTE\nZone 1\n$155,584—$320,320 USD', null],
  ['Salary Range: $85,389 - $116,975 Military veterans are welcome.', yearly(85_389, 116_975)],
  ['Baker | Nottingham (Hybrid) | £45,000-£55,000\nAbout us', yearly(45_000, 55_000, 'GBP')],
  ['Our clients pay us well, from £45,000-£55,000 million.', null],
  ['US pay range (not including bonus) $117,000 — $187,000 USD We bake.', yearly(117_000, 187_000)],
  ['Up to £80,000 (depending on experience) + bonus', yearly(null, 80_000, 'GBP')],
  ['Compensation: $120,000 - $180,000+ OTE', null],
  ['Salary: $120,000 - $150,000, $40,000 - $80,000 Equity', yearly(120_000, 150_000)],
  [
    'You may get target bonuses.\nUnited States | Remote - Anticipated Base Salary Range\n$134,100—$185,600 USD',
    yearly(134_100, 185_600),
  ],
  ['Benefits\n💰 €500 per month for coworking', null],
  ['Benefits\nFor a family of your own:\nUp to $25,000 per year', null],
  ['All salaried employees get up to $20,000 for adoption.', null],
  ['Average contract size: $50,000 - $150,000', null],
  ['You will manage client projects of $50,000 - $250,000 USD.', null],
  ['Total Compensation: $90,000 base + $60,000 commission', yearly(90_000, 90_000)],
  ['Pay: $250K - $370K+ Equity + benefits', yearly(250_000, 370_000)],
  [`${GLUED}Salary: $115,100 - $161,200 CADIn Quebec we bake too.`, yearly(115_100, 161_200, 'CAD')],
  ['The salary is $80,000â$85,000 CAD', yearly(80_000, 85_000, 'CAD')],
  ['Salary: $36,6288 - $45,794 per year', null],
  ['The minimum annual salary for this role is $85,000.', yearly(85_000, null)],
  ['Total Starting Compensation including Base + Equity: $153,600', null],
  ['Base salary: $60,000 plus $40,000+ commission.', yearly(60_000, 60_000)],
  ['Show more options\n£80K/yr - £90K/yr', yearly(80_000, 90_000, 'GBP')],
  ['Fixed term\n£35,165 per annum', yearly(35_165, 35_165, 'GBP')],
  ['Housing allowance\n£15,000 per annum', null],
  ['Salary Range: $75,000+15% Bonus.', yearly(75_000, 75_000)],
  ['Annual Base Salary $170,170 — $257,400 USD Total Rewards We care.', yearly(170_170, 257_400)],
  ['Pay: From $25\\.00 per hour', pay(25, null, 'USD', 'hour')],
  ['Pay Range $17.00-$39.00-Hourly', pay(17, 39, 'USD', 'hour')],
  ['Bis zu 65.000 € Jahresgehalt, 30 Urlaubstage', yearly(null, 65_000, 'EUR')],
  ['London | 💰£108,700 - £130,000 + Incentive Awards', yearly(108_700, 130_000, 'GBP')],
  [`${GLUED}Competitive salary: $192,000.Equity for all`, yearly(192_000, 192_000)],
])('the text %j pays %j', (description, salary) => pays({ description }, salary));

test.each([
  [{ location: 'Remote BE or HU or DK' }, ['BE', 'HU', 'DK']],
  [{ location: 'Remote CA or USA' }, ['CA', 'US']],
  [{ location: 'Remote AU' }, ['AU']],
  [
    {
      location: 'Leeds, England (Remote)',
      description: 'This job is only available to those in the US and UK.',
    },
    ['US', 'GB'],
  ],
  [{ description: 'This is a remote position available in Spain and Italy.' }, ['ES', 'IT']],
  [{ description: 'Hiring remotely in the UK / Ireland (GMT to GMT+2)' }, ['GB', 'IE']],
  [{ description: 'Headquarters: South Africa, Remote\nWe bake.' }, ['ZA']],
  [{ description: 'Location: Remote (UK-based candidates only)' }, ['GB']],
  ...[
    'US Applicants Only: Acme takes part in E-Verify.',
    '401(k) match (US Candidates Only)',
    'Location: Remote - US Shift',
    'Headquarters: Toronto, Canada (Fully Remote)',
    'EU or UK work authorisation is required.',
    'No US work authorization is required.',
    'You must be a US citizen or a Canadian citizen.',
    'If you apply from the US, we cannot sponsor visas, so you must be authorized to work in the United States.',
    'US employees must be eligible to work in the United States.',
    'This is a remote role for the US market.',
    'You report to our CTO (Remote, Germany) and work with five engineers.',
  ].map((description) => [{ location: 'Anywhere', description }, 'anywhere']),
  [{ description: 'You must be a U.S. citizen.' }, ['US']],
  [{ location: 'Belfast | Homeworker - UK' }, ['GB']],
  [{ location: '🌏 Worldwide, 💰 $60k - $120k' }, 'anywhere'],
  [{ description: 'Cook at Acme (Remote - US) via our board.' }, ['US']],
  [
    { location: 'United States (Remote)', description: 'You must be based in the U.S., UK, or Canada.' },
    ['US', 'GB', 'CA'],
  ],
  [{ location: 'San Francisco, CA, US / Remote (US; CA)' }, ['US', 'CA']],
  [{ location: 'Anywhere', description: 'Headquarters: Remote / San Francisco / New York' }, 'anywhere'],
  [{ description: 'Headquarters: Berlin;Ontario, Canada - Remote;United States - Remote' }, ['CA', 'US']],
  [{ description: 'UK-Based Candidates Only' }, ['GB']],
  [{ description: 'We can hire anywhere in Australia and New Zealand.' }, ['AU', 'NZ']],
  [{ description: 'Location: Lyon, France or telecommute' }, null],
  [{ location: ['TELECOMMUTE', 'Poland'] }, ['PL']],
  [{ description: 'Salary: £45,000 Requirements: Eligible to work in the UK 3 years with Go' }, ['GB']],
  [{ description: 'Preferred Qualifications: Eligible to work in the UK' }, null],
  [{ title: 'Engineer - Malta or Remote', remote: true }, null],
  [{ title: 'Teacher (USA, Remote)' }, ['US']],
  [{ title: 'Engineer, Storage - Canada Remote' }, ['CA']],
  [{ title: 'Engineer (United States & Canada)', location: 'United States', remote: true }, ['US', 'CA']],
  [{ description: 'Headquarters: Remote - US\nWe bake.' }, ['US']],
  [{ description: 'Headquarters: Boise, US\nWe bake.' }, null],
  [{ description: 'Location Brazil; Chile Employment Type Full time Location Type Remote' }, ['BR', 'CL']],
  [{ description: 'Location Brazil Employment Type Full time Location Type Hybrid' }, null],
  [{ location: 'Remote NA' }, null],
  [{ title: 'Tester (Remote QA)', location: 'Remote' }, null],
  [{ location: 'Remote (US & CAN)' }, ['US', 'CA']],
  [{ location: 'Herndon, VA, US, 20171', remote: true }, ['US']],
  [{ location: 'Remote in Jaipur, Rajasthan' }, ['IN']],
  [{ location: 'Remote - Canada + 3 more' }, null],
  [{ location: 'Remote - USA (CA, CO, IL)' }, ['US']],
  [{ location: 'Cheshire, Connecticut', remote: true }, ['US']],
  [{ location: 'Toronto ON CA', remote: true }, ['CA']],
  [{ location: 'Milano MI', remote: true }, null],
  [{ location: 'Luxembourg, Luxembourg, Luxembourg' }, null],
  [{ title: 'Engineer – Remote – Canada' }, ['CA']],
  [{ title: 'Sales Manager - LATAM, Remote', location: 'Miami, FL' }, ['US']],
  [{ description: 'Remote - US | Canada | Mexico\nWe bake.' }, ['US', 'CA', 'MX']],
  [{ description: 'Our team is remote across the US and Canada.\nYou must be based in the UK.' }, ['GB']],
  [{ description: 'You can live and work from anywhere in the EU for up to 30 days.' }, null],
  [{ description: 'We cannot offer sponsorship, so you must have the right to work in the UK.' }, ['GB']],
  [{ location: 'Worldwide', description: 'US work authorization is required.' }, ['US']],
  [{ description: 'Some of our projects mean that U.S. citizenship is required.' }, null],
  [{ location: 'Anywhere', description: 'Headquarters: Remote - US Acme is a bakery.' }, ['US']],
  [{ location: 'Remote in Somerville, MA', url: 'https://www.indeed.com/viewjob?jk=1' }, ['US']],
  [{ location: 'Remote, IN', url: 'https://in.indeed.com/viewjob?jk=1' }, ['IN']],
  [{ country: 'Lehi, Utah', remote: true }, ['US']],
  [{ country: 'Lehi, Utah' }, null],
  [{ countries: 'Atlanta, Georgia, United States' }, ['US']],
  [{ description: 'Full-time | Remote (UK) | £50k\nWe bake.' }, ['GB']],
  [{ description: 'Remote, USA\nWe bake.' }, ['US']],
  [{ description: 'Location: Remote, Canada We are a bakery.' }, ['CA']],
  [{ description: `${GLUED}This role is remote anywhere in CanadaAbout the job` }, ['CA']],
  [{ description: 'The job can be held from one of our hubs or remotely in the United States.' }, ['US']],
  [{ description: 'You must be UK-based.' }, ['GB']],
  [{ description: 'You have the right to live and work in the UK.' }, ['GB']],
])('%j hires from %j', async (fields, hiresFrom) =>
  expect((await jobIn(fields)).hiresFrom).toEqual(hiresFrom),
);

test.each([
  ['Applicants must be Canadian citizens or permanent residents.', ['CA']],
  ['Be an Australian permanent resident or citizen', ['AU']],
  ['Full Australian working rights (mandatory)', ['AU']],
  ['You must be a South African citizen.', ['ZA']],
  ['You must be an Australian citizen or a New Zealand citizen.', null],
  ['You must be an Australian or New Zealand citizen.', null],
  ['Canadian citizens are encouraged to apply.', null],
  ['EU work permit required: no', null],
  ['US citizenship required? No', null],
  ['<p>US Citizenship Required</p><p>No</p>', null],
  ['Must be a Canadian citizen or hold a US green card.', null],
  ['Must be a UK citizen or a citizen of Ireland', null],
  ['Must be a UK citizen or hold British citizenship.', ['GB']],
  ['To support our federal customers, you must be a US citizen.', ['US']],
  ['Must be a US citizen (active clearance preferred).', ['US']],
  ['Must be a US citizen with 5 years of IT work experience.', ['US']],
  ['Must be a Canadian citizen or US citizen.', null],
  ['Must be a British citizen or Irish national.', null],
  ['Must be a US citizen or a naturalized U.S. citizen.', ['US']],
  ['Full Australian working rights preferred.', null],
  ['Our clients must be Canadian citizens to open an account.', null],
  ['Ability to work in the UK without sponsorship is desirable.', null],
  ['Ability to work in the UK without sponsorship.', ['GB']],
])('the text %j hires from %j', async (description, hiresFrom) => {
  expect((await jobIn({ description })).hiresFrom).toEqual(hiresFrom);
});

test('a range for the US does not replace the field of a job elsewhere', async () => {
  const description = 'For US-based roles the salary is $100,000 - $140,000.';
  await pays({ salary: '120,000 USD', country: 'BR', description }, yearly(120_000, 120_000));
  await pays({ salary: '120,000 USD', country: 'US', description }, yearly(100_000, 140_000));
});

test.each([
  ['Salary', '$70k - $80k'],
  ['Min salary,Max salary', '$70000,$80000'],
])('pay among the places is named where %s has another', async (headers, cells) => {
  const { jobs, warnings } = await readFile(`Title,Location,${headers}\nBaker,💰 $60k - $90k,${cells}\n`);
  expect(jobs[0].salary).toEqual(yearly(70_000, 80_000));
  expect(warnings).toContainEqual(expect.stringContaining('"$60k - $90k" among the places is left out'));
});

test("pay before the job's type is named where a column has another", async () => {
  const { jobs, warnings } = await readFile(
    'Title,Job type,Salary\nCook,"$60,000/yr - $90,000/yr · Full-time",$70k - $80k',
  );
  expect(jobs).toMatchObject([{ salary: yearly(70_000, 80_000), employmentType: 'full-time' }]);
  expect(warnings).toContainEqual(expect.stringContaining("before the job's type is left out"));
});

test('pay among the places gives its currency to the same bare amounts', async () => {
  const { jobs, warnings } = await readFile(
    'Title,Location,Min salary,Max salary\nBaker,💰 €60k - €90k,60000,90000\n',
  );
  expect(jobs[0].salary).toEqual(yearly(60_000, 90_000, 'EUR'));
  expect(warnings.join()).not.toContain('left out');
});

test.each([
  ['Pay: $800 per month (₱45,000 - ₱46,000 per month)', pay(800, 800, 'USD', 'month')],
  ['Salary: $85,000 ($80,000 - $90,000)', yearly(80_000, 90_000)],
])(
  'a range in brackets after an amount is its conversion only in another currency: %s',
  (description, salary) => pays({ description }, salary),
);

test('a separator of several characters leaves a bar in a text alone', async () => {
  const { jobs } = await readFile('Title|~|Company|~|Place\nBaker | Nights|~|Acme|~|Oslo\n');
  expect(jobs).toMatchObject([{ title: 'Baker | Nights', companyName: 'Acme', location: 'Oslo' }]);
});

test.each([
  [
    { salary: 'RM 3,500 a month', description: 'Salary: From RM3,500.00 per month' },
    pay(3500, null, 'MYR', 'month'),
  ],
  [{ salary: '$220,000', description: 'Base salary up to $220,000.' }, yearly(null, 220_000)],
  [{ description: 'Salary range: upto $155,000 per year' }, yearly(null, 155_000)],
  [{ description: 'Pay: AED3,500.00 - AED8,500.00 per month' }, pay(3500, 8500, 'AED', 'month')],
  [
    { country: 'PK', description: 'Pay: Rs120,000 - Rs180,000 per month' },
    pay(120_000, 180_000, 'PKR', 'month'),
  ],
  [{ description: 'Competitive salary and HMO up to ₱200,000 per year' }, null],
  [{ description: 'Pay: $5 per hour (around ₱45,000 - ₱50,000 per month)' }, pay(5, 5, 'USD', 'hour')],
  [{ description: 'Competitive hourly rate for PHP8 developers' }, null],
  [{ description: 'Day rate via the RM6277 framework' }, null],
  [{ description: 'The salary for this HMO role is $75,000 - $90,000 per year.' }, yearly(75_000, 90_000)],
  [{ description: 'USD Hourly: $35.00 - $40.25' }, pay(35, 40.25, 'USD', 'hour')],
])('the job %j pays %j', pays);

test.each([
  [{ description: 'Work Location: In person' }, null, null],
  [{ description: 'Location: Remote in Luzon, with quarterly onsite meetings' }, 'remote', ['PH']],
  [{ description: 'Work Location: Hybrid remote in Makati' }, null, null],
  [{ description: 'Location: Remote, or hybrid in Makati' }, 'remote', ['PH']],
  [{ title: 'Hybrid Cloud Lead' }, 'remote', ['PH']],
])('a remote flag beside %j gives %s', async (fields, workplace, hiresFrom) => {
  const job = await jobIn({ is_remote: true, location: 'Makati, P00, PH', ...fields });
  expect(job).toMatchObject({ workplace, hiresFrom });
});

test('a notice for applicants in the US limits only the jobs there', async () => {
  const description = 'Applicants for employment in the US must have work authorization.';
  expect((await jobIn({ location: 'San Diego, CA', description })).hiresFrom).toEqual(['US']);
  expect((await jobIn({ location: 'Kleinkleckersdorf', description })).hiresFrom).toBeNull();
});

test.each([
  ['The pay for this role begins at $110,000.', yearly(110_000, null)],
  ['The salary is no less than $110,000.', yearly(110_000, null)],
  ['The salary is $110,000 or more.', yearly(110_000, null)],
  ['The salary is capped at $110,000.', yearly(null, 110_000)],
  ['The salary is no more than $110,000.', yearly(null, 110_000)],
  ['Salary: $110,000 max', yearly(null, 110_000)],
  ['Salary: $110,000 Minimum Qualifications: none', yearly(110_000, 110_000)],
  ['Salary range: $90,000 (minimum) - $110,000 (maximum)', yearly(90_000, 110_000)],
  ['Salary range: $90,000 - $100,000 - $110,000', yearly(90_000, 110_000)],
  ['Salary: $90,000 annually - $110,000 annually', yearly(90_000, 110_000)],
  ['Salary: 90,000 to 110,000 US dollars', yearly(90_000, 110_000)],
  ['Salary: $90,000 - $110,000 (OTE $150,000)', yearly(90_000, 110_000)],
  ['Salaire : 60/70k€', yearly(60_000, 70_000, 'EUR')],
  ['You will be paid $90,000 per year.', yearly(90_000, 90_000)],
  ['Pay range: $24.36 to $32.48', pay(24.36, 32.48, 'USD', 'hour')],
  ['Pay: $24 - $32\nPay Type: Hourly', pay(24, 32, 'USD', 'hour')],
  ['Pay range: $85 - $95', null],
  [String.raw`Pay: $65\\.00 \\- $68\\.00 per hour`, pay(65, 68, 'USD', 'hour')],
  ['Pay per visit: $45.25 - $65.75', null],
  ['Pay: $20/hour (maximum of 19 hours per week)', pay(20, 20, 'USD', 'hour')],
  ['Salary: $80,000 - $95,000 - $5,000 sign-on bonus', yearly(80_000, 95_000)],
  ['Salary: $90,000 annually and 401k', yearly(90_000, 90_000)],
  ["You'll earn $2,000 per month in tips.", null],
  ['Our product costs $30,000 - $90,000 per year.', null],
  ['Clients pay us $100 - $200 per hour.', null],
])('the ends and the subject of %j are read', (description, salary) => pays({ description }, salary));

test.each([
  ['This role is limited to Canada.', ['CA']],
  ['This role is limited to candidates in Canada.', ['CA']],
  ['We cannot hire outside of Canada.', ['CA']],
  ['Applicants outside Canada will not be considered.', ['CA']],
  ['You need a valid work permit for Canada.', ['CA']],
  ['This position requires U.S. citizenship.', ['US']],
  ['Location: Canada\n(Remote)', ['CA']],
  ['You must be based in Spain and/or Portugal.', ['ES', 'PT']],
  ['You must be based in Spain; Portugal', ['ES', 'PT']],
  ['You must be based in Spain or\nPortugal.', ['ES', 'PT']],
  ['We can hire in the following countries:\nSpain\nPortugal\nApply today.', ['ES', 'PT']],
  ['We can hire in the following countries:\nSpain\nElbonia\nPortugal', null],
  ['This role can be done from anywhere.', 'anywhere'],
  ['Applicants outside Canada are welcome.', null],
  ['Applicants outside Canada are not eligible for benefits.', null],
  ['You must be based in the US; Canada is not eligible.', ['US']],
  ['You must be located in the US, and\nBe able to travel', ['US']],
  ['This role can be based anywhere.\nYou must be authorized to work in the US.', ['US']],
  ['A valid work permit for Germany is not required.', null],
  ['We can hire in the US, the UK and 30 other countries.', null],
  ['Eligible countries:\nSpain\nPortugal', ['ES', 'PT']],
  ['Nice to have:\nBased in Germany', null],
])('a remote job that says %j hires from %j', async (description, hiresFrom) => {
  expect((await jobIn({ remote: true, description })).hiresFrom).toEqual(hiresFrom);
});

test.each(['Location: Canada', 'This role is based in Canada.'])(
  '%j counts only for a remote job',
  async (description) => {
    expect((await jobIn({ remote: true, description })).hiresFrom).toEqual(['CA']);
    expect((await jobIn({ description })).hiresFrom).toBeNull();
  },
);

test.each([
  ['EMEA - Germany - Remote', ['DE']],
  ['Remote LATAM (Brazil, Chile)', ['BR', 'CL']],
  ['Remote - North America (US & Canada)', ['US', 'CA']],
  ['NA - US - Remote', ['US']],
  ['Remote - DACH, Germany', ['AT', 'CH', 'DE']],
  ['USA - Work at Home', ['US']],
  ['Remote (EMEA) - Germany', ['DE']],
  ['LATAM (Remote): Brazil, Chile', ['BR', 'CL']],
  ['Remote (DACH) - Remote (Germany)', ['AT', 'CH', 'DE']],
  ['Fully remote (DACH, Germany)', ['AT', 'CH', 'DE']],
])('the place %s hires from %j', async (location, countries) => {
  expect((await jobIn({ location })).hiresFrom.toSorted()).toEqual(countries.toSorted());
});

test('a pay field may label its two ends', () =>
  pays({ salary: 'min: 90000, max: 110000 USD' }, yearly(90_000, 110_000)));

test.each([
  ['Perth', 'AUD', 1],
  ['Seattle', 'USD', 0],
])(
  'the dollar of an unknown town, beside Sydney, Melbourne and %s, is %s',
  async (town, currency, warningCount) => {
    const rows = ['Lane Cove', 'Sydney', 'Melbourne', town].map((place) => `Baker,${place},$60k - $70k`);
    const { jobs, warnings } = await readFile(['Title,Location,Salary', ...rows].join('\n'));
    expect(jobs[0].salary).toEqual(yearly(60_000, 70_000, currency));
    expect(warnings.filter((text) => text.includes('other jobs are in Australia'))).toHaveLength(
      warningCount,
    );
  },
);

test("an unknown town's pay in two columns takes the dollar of the other jobs", async () => {
  const rows = ['Zzyton (Hybrid)', 'Toronto', 'Calgary', 'Ottawa'].map((one) => `Baker,${one},$60k,$70k`);
  const { jobs } = await readFile(['Title,Location,Min salary,Max salary', ...rows].join('\n'));
  expect(jobs[0].salary).toMatchObject({ min: 60_000, max: 70_000, currency: 'CAD' });
});

test.each(['"Evanston, IL"', 'Remote', 'Europe'])(
  '%s does not take the dollar of the other jobs',
  async (place) => {
    const rows = [place, 'Toronto', 'Calgary', 'Ottawa'].map((one) => `Baker,${one},$60k - $70k`);
    const { jobs } = await readFile(['Title,Location,Salary', ...rows].join('\n'));
    expect(jobs[0].salary).toEqual(yearly(60_000, 70_000));
  },
);

test('a rule for all positions with a company is no hedge', async () => {
  const description = 'Candidates for positions with Acme must be authorized to work in the United States.';
  expect((await jobIn({ location: 'Dearborn, MI', description })).hiresFrom).toEqual(['US']);
});

test('a list that was saved as one JSON string is read', async () => {
  const { jobs } = await readFile(
    JSON.stringify(JSON.stringify([{ title: 'Baker', location: 'Oslo' }], null, 2)),
  );
  expect(jobs).toMatchObject([{ title: 'Baker', location: 'Oslo' }]);
});

test.each([
  [{ remote: true, location: 'San Jose, CA', country: 'European Union' }, null],
  [{ remote: true, location: 'San Francisco, CA', country: 'United States, Canada' }, ['US', 'CA']],
  [{ location: 'Worldwide', description: 'Resident in Spain for the last 5 years.' }, ['ES']],
  [{ description: 'You must have the right to work permanently in Australia.' }, ['AU']],
])('%j hires from %j', async (fields, hiresFrom) => {
  expect((await jobIn(fields)).hiresFrom).toEqual(hiresFrom);
});

test('a year of 2,000 hours gives way to the hourly pay in the text', () =>
  pays(
    { salary: '$130,000 - $136,000', description: 'Pay: $65 - $68 per hour' },
    pay(65, 68, 'USD', 'hour'),
  ));

test.each([
  ['España (En remoto)', ['ES']],
  ['France (À distance)', ['FR']],
  ['Brasil (Trabalho remoto)', ['BR']],
])("LinkedIn's %s is remote, and hires from %j", async (location, hiresFrom) => {
  expect(await jobIn({ location })).toMatchObject({ workplace: 'remote', hiresFrom });
});

test.each(['Lyon (vente à distance)', 'Lyon (sans travail à distance)'])(
  '%s is not remote',
  async (location) => {
    expect((await jobIn({ location })).workplace).not.toBe('remote');
  },
);

test('citizenship that is required for this role tells where it hires', async () => {
  expect((await jobIn({ description: 'US Citizenship for this role is required.' })).hiresFrom).toEqual([
    'US',
  ]);
});

test.each([
  [{ salary_min: '$100,000' }, yearly(100_000, 150_000)],
  [{ salary_max: '$150,000' }, yearly(100_000, 150_000)],
  [{ salary_min: '$120,000' }, yearly(120_000, null)],
])("%j gives way to the text's range only where it is one end of it", async (fields, salary) => {
  const job = await jobIn({
    ...fields,
    description: 'Austin salary: $100k - $150k. New York salary: $130k - $180k.',
  });
  expect(job.salary).toEqual(salary);
});

test("pay before the job's type that the column repeats needs no warning", async () => {
  const { warnings } = await readFile(
    'Title,Job type,Salary,Description\nCook,$60K/yr - $90K/yr · Full-time,"$60,000 - $90,000",Cook.',
  );
  expect(warnings).toEqual([]);
});

test('nearly valid JSON is mended where its descriptions are long', async () => {
  const description = 'We bake bread. '.repeat(3000).trim();
  const job = (title) => `{"title": "${title}", "salary": NaN, "description": "${description}"}`;
  const { jobs } = await readFile(`[${['Baker', 'Miller', 'Cook', 'Porter'].map(job).join()}]`);
  expect(jobs.map(({ title }) => title)).toEqual(['Baker', 'Miller', 'Cook', 'Porter']);
});

test('a column about the job is its description, beside its sections', async () => {
  const { jobs } = await readFile(
    'Title,Qualifications,About the job\nBaker,Early riser,The salary is $60k - $70k.',
  );
  expect(jobs[0].salary).toEqual(yearly(60_000, 70_000));
});

test("Jobspresso's author gives the company and the place", async () => {
  const item = '<title>Baker</title><dc:creator><![CDATA[Larch<br>⚲&nbsp;Worldwide]]></dc:creator>';
  const { jobs } = await readFile(`<rss xmlns:dc="x"><channel><item>${item}</item></channel></rss>`);
  expect(jobs).toMatchObject([{ companyName: 'Larch', location: 'Worldwide', hiresFrom: 'anywhere' }]);
});

test("NaN in a hiring system's reply is no value", async () => {
  const job = '"absolute_url": "https://boards.greenhouse.io/larch/jobs/1", "title": "Baker"';
  const { jobs } = await readFile(
    `{"jobs": [{${job}, "location": {"name": NaN}, "offices": [{"name": "Oslo"}]}]}`,
  );
  expect(jobs).toMatchObject([{ location: 'Oslo' }]);
});
