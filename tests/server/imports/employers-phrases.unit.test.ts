import { expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const shown = (pay) => pay && `${pay.min ?? ''}-${pay.max ?? ''} ${pay.currency}/${pay.period}`;

test.each([
  ['Salary: $150000/YR - $210000/YR', '150000-210000 USD/year'],
  ['The pay for this position is $240 daily.', '240-240 USD/day'],
  ['The pay is a salary of $1,800/weekly.', '1800-1800 USD/week'],
  ['Salary Range: $70000 - $120000 / Salaried', '70000-120000 USD/year'],
  ['Pay range. Min: $80,000 Max: $150,000', '80000-150000 USD/year'],
  ['Type:SalariedMinimum Pay Range:$110,000.00Maximum Pay Range:$120,000.00', '110000-120000 USD/year'],
  ['Max Hourly Pay Rate: $38.50', '-38.5 USD/hour'],
  ['Gehalt\nmind. 52.000€', '52000- EUR/year'],
  ['Salaris tot wel €4.800,- bruto per maand', '-4800 EUR/month'],
  ['Pay Range: $52.00 - $104.00', '52-104 USD/hour'],
  ['Incentives may be offered.\nUSD Hourly: $30.00 - $41.25', '30-41.25 USD/hour'],
  ['APS 6 - $82,000 - $93,000 per annum', '82000-93000 USD/year'],
  ['The anticipated range is $130,000-150,000.', '130000-150000 USD/year'],
  ['Salary Range: $120,000–$170,000 & Offers Equity', '120000-170000 USD/year'],
  ['Range of Pay: $26-$28/hr w/$2.00 shift premium', '26-28 USD/hour'],
  ['Salary: $90,000 - $170,000 per year A bit about us: We are an insurance firm', '90000-170000 USD/year'],
  ['Level: seniorSALARY: $190,000 – $210,000/yrDURATION: long', '190000-210000 USD/year'],
  ['Duration: 3 monthsDay rate: $240 - $320 USD (~$5k - $6.5k/month)', '240-320 USD/day'],
  ['The base salary range at LarchPine is: $120,000', '120000-120000 USD/year'],
  ['Salary: $80,000 - $95,000 Flexible Spending Account', '80000-95000 USD/year'],
  ['Salary: COP 6.000.000 - 8.000.000 monthly', '6000000-8000000 COP/month'],
  ['Salary: RON 10,000 - 14,000 gross/month', '10000-14000 RON/month'],
  ['Salary: 50,000-70,000 UAH per month', '50000-70000 UAH/month'],
  ['The base salary is 120-150kUSD.', '120000-150000 USD/year'],
  ['Salary: 20 000 – 26 000 PLN + VAT (B2B) monthly', '20000-26000 PLN/month'],
  ['£500 per day outside IR35', '500-500 GBP/day'],
  ['A reasonable estimate of the current range is $75,000 to $95,000.', '75000-95000 USD/year'],
  ['Pay Range = $28.00 - $43.00 based on skills', '28-43 USD/hour'],
  ['The base salary is $125,000 (USD) which does not include a bonus.', '125000-125000 USD/year'],
  ['The salary is $125,000 (USD) which does include a bonus.', null],
  [
    'Salario: $1.423.500 COP mensuales + auxilio de transporte de $200.000 COP mensuales',
    '1423500-1423500 COP/month',
  ],
  ['Sueldo: $10,000 MXN mensuales + comisiones de $5,000 a $15,000 MXN mensuales', '10000-10000 MXN/month'],
  ['Salary: 3,000 EUR per month\nMeal tickets: 800 - 900 RON per month', '3000-3000 EUR/month'],
  ['We charge clients £150 + VAT per hour. Salary: £45,000 per year.', '45000-45000 GBP/year'],
  ['Sueldo: $25,000 pesos mexicanos mensuales', '25000-25000 MXN/month'],
  [
    'A billable target of 1,500 hours, rates $495–$750/hr.\nCompensation: $250K – $290K base plus a bonus (yearly), total $312K – $362K',
    '250000-290000 USD/year',
  ],
  ['Our billing rate is $300/hr.', null],
  ['Competitive salary + transportation 1,500 EGP per month', null],
  ['Base salary plus travel: $75,000 - $90,000 per year', '75000-90000 USD/year'],
  ['Competitive salary and 600 RON monthly for lunch', null],
  ['Pay range: $45.00 - $65.00 depending on visit type', null],
  ['The pay is good, and we will be at COP 30 for a week.', null],
  ['The pay is $29,000 to $34,000 pesos per month.', null],
  ['Pay and Benefits:\n$50,000 life & disability insurance', null],
  ['Pay: $90,000 - $120,000 w/ bonus included', null],
  ['Visit rate: $60.00 - $90.00', null],
  ['Pay range: $95.00 - $120.00 a visit', null],
  ['Salary: $90,000/yrAUD', null],
  ['Pay Range: $110K 130K', null],
  ['Salary: $90,000 - $100,000 - $400,000', null],
  ['Graduates find roles, often at salaries above $100K.', null],
  ['Role details\nWe have 900 users (each spending upwards of $1000/mo).', null],
  ['We offer a pay range of $8-to- $65 per hour.', '8-65 USD/hour'],
  ['Compensation: $170,000-190,000 base + Variable: $35,000-55,000', '170000-190000 USD/year'],
  ['Pay Range: $63hr - $68hr Responsibilities: bake.', '63-68 USD/hour'],
  ['Pay Rate: $18/hr to $20hr', '18-20 USD/hour'],
  ['Pay rate: £12.50 - 37.5hr week', null],
  ['Pay: $20 per hour ($30hr OT)', '20-20 USD/hour'],
  ['Rate: $130k/pa', '130000-130000 USD/year'],
  ['Our graduates receive starting salaries of £32,000 per year.', '32000-32000 GBP/year'],
  ['Many of our candidates land offers, often with starting salaries of $100k or more!', null],
  ['Option to salary package up to $15,900 per year on living expenses', null],
  ['Life insurance (2 times annual salary up to a maximum benefit of $50,000);', null],
  ['Parental leave, 401k match, stipend\n\n$123,000 - $185,000 a year', '123000-185000 USD/year'],
  ['We offer a salary package up to £65,000 per annum.', '-65000 GBP/year'],
  ['Salary: $250,000 per year\nHousing allowance:\n$50,000 - $60,000 per year', '250000-250000 USD/year'],
  ['Housing allowance\n\n$20,000 - $30,000 a year', null],
  ['Commission and a stipend\n\n$123,000 - $185,000 a year', null],
  [
    'Rust is a plus The base salary range for this position is $175,000 to $225,000.',
    '175000-225000 USD/year',
  ],
])('the text %j pays %s', async (description, pay) => {
  expect(shown((await jobIn({ description })).salary)).toBe(pay);
});

test.each([
  [{ description: '$31 - $31 an hour' }, '31-31 USD/hour'],

  [{ description: 'Salary: $18,000 - $26,000 USD per year', location: 'Berlin' }, '60000-90000 USD/year'],
])("beside Remote OK's estimate, %j pays %s", async (fields, pay) => {
  const estimate = { salary_min: 60_000, salary_max: 90_000, url: 'https://remoteok.com/remote-jobs/1' };
  expect(shown((await jobIn({ ...estimate, ...fields })).salary)).toBe(pay);
});

const BOARD = { url: 'https://weworkremotely.com/remote-jobs/1' };
const ANYWHERE = { ...BOARD, region: 'Anywhere in the World' };

test.each([
  [{ ...ANYWHERE, description: 'You\nAre based in the UK or Canada.' }, ['GB', 'CA']],
  [{ ...ANYWHERE, description: 'Nice to have\nYou live in Spain.' }, 'anywhere'],
  [{ ...ANYWHERE, description: 'You must live in US or European time zones.' }, 'anywhere'],
  [{ ...ANYWHERE, description: 'Do not apply if you:\nAre based in the United States' }, 'anywhere'],
  [{ ...BOARD, description: 'We are currently looking for a Cook to serve our guests in Spain.' }, null],
  [{ location: 'Remote - UK & Republic of Ireland' }, ['GB', 'IE']],
  [{ location: 'Remote - Canada; US - Bay Area' }, ['CA', 'US']],
  [{ location: 'Remote - Germany; 3 Locations' }, null],
  [{ location: 'Remote - Ireland', locations: 'Remote - Northern Ireland' }, ['IE', 'GB']],
  [{ location: 'Remote - US', additional_locations: 'No' }, ['US']],
  [{ ...BOARD, description: 'Our partner is looking for a Cook in Training based in Ireland.' }, ['IE']],
  [{ ...BOARD, description: 'It is open to candidates based in the US The Main Tasks follow' }, ['US']],
  [{ ...BOARD, description: 'We will hire for this role anywhere in the US, but not yet.' }, ['US']],
  [{ location: 'Remote - US | Waterloo | Ann Arbor | Remote - Canada' }, ['US', 'CA']],
  [{ location: 'Remote - US | Eastern Europe' }, null],
  [{ location: 'India | Mohali | Delhi NCR', workplace: 'remote' }, ['IN']],
  [{ location: 'Brazil; Columbia; United States', workplace: 'remote' }, null],
  [{ title: 'Work From Home - Two Days a Week - Baker', location: 'Leeds' }, null],
  [{ location: 'India | Multan', workplace: 'remote' }, null],
  [{ title: 'Work from Home - Baker', location: 'Orlando' }, ['US']],
  [{ title: 'Work from Home - Fridays', location: 'Orlando' }, null],
  [{ location: 'Remote - US | Cambridge' }, null],
  [{ title: 'Travel Consultant - Italy (Remote)', location: 'United States' }, ['US']],
  [{ title: 'Baker (Remote - NA)', location: 'Remote', country: 'US' }, ['US']],
  [{ title: 'Work from Home Fridays - Baker', location: 'Leeds, UK' }, null],
  [{ title: 'Baker (Remote - NA)', location: 'Worldwide' }, ['CA', 'MX', 'US']],
  [{ title: 'Work From Home Baker', location: 'Kaneohe, Hawaii' }, ['US']],
  [{ title: 'Work From Home Policy Lead', location: 'Kaneohe, Hawaii' }, null],
  [{ location: 'Remote - USA | Larch County HQ | Remote - Canada' }, ['US', 'CA']],
  [{ location: 'Seattle; US - Remote; Remote' }, ['US']],
  [{ location: 'Seattle; Remote' }, null],
  [{ location: 'Remote in Aundh, Pune, Maharashtra' }, ['IN']],
  [{ location: 'US Texas (Remote)' }, ['US']],
  [{ location: 'Remote, VA' }, ['US']],
  [{ location: 'Remote, AZ' }, null],
  [{ location: 'Remote OK' }, null],
  [{ location: 'Canada (Remote OK)' }, ['CA']],
])('%j hires from %j', async (fields, codes) => {
  expect((await jobIn(fields)).hiresFrom).toEqual(codes);
});

test('"anywhere" is left out where the text demands a list that is not understood', async () => {
  const description = 'You must live in Spain, Ruritania or Elbonia.';
  const { jobs, warnings } = await readFile(JSON.stringify([{ title: 'Baker', ...ANYWHERE, description }]));
  expect(jobs[0].hiresFrom).toBeNull();
  expect(warnings).toEqual([expect.stringContaining('limits it in unclear words')]);
});

test('pesos in a text are those of the country that the job is in', async () => {
  const description = 'The pay is $29,000 to $34,000 pesos per month.';
  expect(shown((await jobIn({ description, location: 'Mexico' })).salary)).toBe('29000-34000 MXN/month');
});

test.each([
  ['Approved States: AZ, CO, FL, GA', ['US']],
  ['Eligible states: Arizona, Florida and Texas.', ['US']],
  ['Approved States: AZ, CO, FL\nApproved Provinces: Ontario, Alberta', ['US', 'CA']],
  ['Approved States: AZ, CO, FL\nApproved Provinces: none', ['US']],
  ['Eligible states: Bavaria, Hesse', null],
  ['You must reside within the state of Florida.', ['US']],
  ['Candidates must be based out of India.', ['IN']],
  ['You can work remotely from within the United States.', ['US']],
  ['You can work remotely from within Europe for up to 40 days a year.', null],
  ['Work from home anywhere in Australia.', ['AU']],
  ['Location: Fully remote across the UK', ['GB']],
  ['Location: Remote-first (Canada) Full-time Permanent', ['CA']],
  ['Location requirements: United States', ['US']],
  ['Benefits\nRemote work from anywhere in the EU for up to 30 days', null],
  ['We can hire in: Germany; Spain; Portugal', null],
  ['This is a remote role with the flexibility to be located in the US or abroad.', null],
  ['US citizenship required for this role: No', null],
  ['Our partner is looking for a Developer for their client based in Canada. Apply now.', null],
  ['Full remote en France, en Belgique ou en Suisse.', ['FR', 'BE', 'CH']],
  ['Trabajo 100% remoto desde España u otro país de la UE.', null],
  ['Trabalho 100% remoto no RS.', null],
  ['Trabajo 100% remoto en IT.', null],
  ['We are not able to support employees outside of Canada.', ['CA']],
  ['This is a fully remote role with flexibility to be located in Poland or Spain.', ['PL', 'ES']],
  ['You need work authorization that would permit you to work for Larch in the United States.', ['US']],
  ['Currently living in Peru.', ['PE']],
  ['US work authorization (Required)', ['US']],
  ['US work authorization (Preferred)', null],
  ['You must have work rights in Malaysia; we sponsor nobody.', ['MY']],
  ['US citizenship is required for this position.', ['US']],
  ['US citizenship is required for some of our projects.', null],
  ['This position is US - Remote Eligible.', ['US']],
  ['It can be performed on a 100% remote basis from anywhere in Canada.', ['CA']],
  ['Puesto 100% remoto en España.', ['ES']],
  ['Vaga 100% remota para todo o Brasil.', ['BR']],
  ['Trabajo 100% remoto en horario de España.', null],
  ['Poste en full remote en France.', ['FR']],
  ['Title: Baker Location: Remote, USA 6+ months contract', ['US']],
  ['Title: Baker Location: Canada (Remote) What you will do', ['CA']],
  ['Title: Baker Location: Remote, USA Or Mexico City', null],
  ['Location\nTelecommute (United States only)', ['US']],
  ['Location: Remote - UK Based Company, Work From Anywhere', null],
  ['The manager of the position is based in Canada.', null],
  ['It is open to candidates in the United States with a preference for Eastern time.', ['US']],
  ['It is open to candidates in the United States by preference.', null],
])('a remote job that says %j hires from %j', async (description, countries) => {
  expect((await jobIn({ location: 'Remote', description })).hiresFrom).toEqual(countries);
});

test("the country that an agency names for its partner's job outweighs a board's anywhere", async () => {
  const description = 'Our partner is looking for a Designer (UX) based in United Kingdom. You will lead.';
  expect((await jobIn({ ...ANYWHERE, description })).hiresFrom).toEqual(['GB']);
});

test.each([
  ['Fort-Saint-John-BC', 'CAD'],
  ['Toronto-Ontario-Canada', 'CAD'],
  ['USA---CA---Ontario', 'USD'],
  ['Remote-USA-Canada', 'USD'],
  ['Chicago-IL', 'USD'],
  ['Tijuana-BC', 'USD'],
])("a bare $ of a job that Workday's link puts in %s is %s", async (place, currency) => {
  const url = `https://larch.wd3.myworkdayjobs.com/en-US/campus/job/${place}/Baker_25`;
  const description = 'The salary range is $65,000 - $70,000.';
  expect((await jobIn({ url, description })).salary.currency).toBe(currency);
});

test('a title limits a job that is open anywhere, also before a word on remote work', async () => {
  const title = 'Baker (U.S. Based, Remote Contractor)';
  expect((await jobIn({ ...ANYWHERE, title })).hiresFrom).toEqual(['US']);
});

test.each([
  ['Salary: R25 000 - R30 000 per month', 'South Africa', '25000-30000 ZAR/month'],
  ['Salary: R25 000 per month', 'Germany', null],
  ['Annual salary: ¥7M - ¥10M', 'Japan', '7000000-10000000 JPY/year'],
  ['Salary: 7M - 10M JPY per year', 'Japan', '7000000-10000000 JPY/year'],
  ['We raised ¥900M last year.', 'Japan', null],
  ['Salário: R$ 5 mil a R$ 7 mil por mês', 'Brazil', '5000-7000 BRL/month'],
  ['Salario: 30 mil a 40 mil euros brutos anuales', 'Spain', '30000-40000 EUR/year'],
  ['Salary: R9500 - R12 000 per month', 'South Africa', null],
  ['Annual run rate of ¥500M.', 'Japan', null],
  ['Sueldo: $15 mil a $20 mil mensuales', 'Remote', null],
  ['Salário: R$ 3.000 por mês. Ganhos de R$ 8 mil a R$ 15 mil por mês.', 'Brazil', '3000-3000 BRL/month'],
  ['Atender clientes com faturamento de R$ 100 mil a R$ 500 mil por ano.', 'Brazil', null],
  ['We pay out $50 mil a year.', 'United States', null],
])('%j in %s gives %s', async (description, location, pay) => {
  expect(shown((await jobIn({ location, description })).salary)).toBe(pay);
});

test.each([
  [{ description: 'Bake.\nWork Location: Remote' }, 'remote'],
  [{ description: 'A portion of this role is remote.' }, null],
  [{ description: 'This opportunity is remote.' }, 'remote'],
  [{ description: 'Workplace type: Fully remote\nBake.' }, 'remote'],
  [{ description: 'Location: Remote (Spain)\nBake.' }, 'remote'],
  [{ description: 'Location: Remote (after a year)\nBake.' }, null],
  [{ description: 'Location: Remote mine site\nBake.' }, null],
  [{ description: 'Location: Remote\nYou come into the office on Mondays.' }, null],
  [{ description: 'Work Location: Remote\nWork Remotely: Temporarily due to COVID-19' }, null],
  [{ description: 'Work setting:\nRemote\nOffice' }, null],
  [{ description: 'Location: Remote', remote: false }, null],
  [{ description: 'This is not a remote position.', remote: true }, null],
  [{ description: 'This role is not remote.', remote: true }, null],
  [{ description: 'This role is not remote from outside Spain.', remote: true }, 'remote'],
  [{ location: 'Remote, with in-person onboarding' }, 'remote'],
])('the workplace of %j is %s', async (fields, workplace) => {
  expect((await jobIn(fields)).workplace).toBe(workplace);
});
