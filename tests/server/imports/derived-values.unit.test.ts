import { expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const pay = (min, max, currency = 'USD', period = 'year') => ({ min, max, currency, period });

test.each([
  [{ salary_min: 0, salary_max: 45_000, currency: 'GBP' }, pay(null, 45_000, 'GBP')],
  [
    { salary: '$20 - $25 an hour', min_salary: 41_600, max_salary: 52_000, location: 'Reno, NV' },
    pay(20, 25, 'USD', 'hour'),
  ],
  [
    { salary: '$20 - $25 an hour', min_salary: 60_000, max_salary: 70_000, location: 'Reno, NV' },
    pay(60_000, 70_000),
  ],
  [
    {
      min_annual_salary_usd: 76_200,
      max_annual_salary_usd: 88_900,
      min_annual_salary: 60_000,
      max_annual_salary: 70_000,
      salary_currency: 'GBP',
    },
    pay(60_000, 70_000, 'GBP'),
  ],
  [{ salary_usd: 65_400, salary_local: 60_000, salary_currency: 'EUR' }, pay(60_000, 60_000, 'EUR')],
  [
    { salary_from_pln: 21_500, salary_to_pln: 25_800, currency: 'EUR', period: 'month' },
    pay(21_500, 25_800, 'PLN', 'month'),
  ],
  [{ 'Expected salary': '$95,000', 'Posted salary': '$80,000 - $100,000' }, pay(80_000, 100_000)],
  [{ 'Annual salary': '$48,000', 'Pay frequency': 'Monthly' }, pay(48_000, 48_000)],
  [{ 'Annual salary': '$48,000', 'Pay frequency': 'Bi-weekly' }, pay(48_000, 48_000)],
  [{ 'Annual salary': '$4,000', 'Pay frequency': 'Monthly' }, null],
  [{ 'Annual salary': '$25', 'Pay frequency': 'Hourly' }, pay(25, 25, 'USD', 'hour')],
  [
    { salary_min: 25_000, salary_max: 30_000, currency: 'USD', period: 'month', yearly_salary: 330_000 },
    pay(25_000, 30_000, 'USD', 'month'),
  ],
  [{ salary_usd: 30_000, salary_local: 3_900_000 }, pay(30_000, 30_000)],
  [{ salary: 'Depends on experience', salary_estimate: '$95,000 - $125,000' }, null],
  [
    { Salary: 'Competitive', 'Expected salary min': '$80,000', 'Expected salary max': '$100,000' },
    pay(80_000, 100_000),
  ],
  [{ terms: 'Hourly: $25.00 - $35.00', country: 'Australia' }, pay(25, 35, 'USD', 'hour')],
])('of the columns %j, the pay as it was stated is %j', async (fields, salary) => {
  expect((await jobIn(fields)).salary).toEqual(salary);
});

test.each([
  [{ salary: '$150k - $200k USD total compensation' }, null],
  [{ salary: '$150k base, total compensation is higher' }, pay(150_000, 150_000)],
  [{ salary: '£50,000 - £60,000, OTE included' }, null],
  [{ salary: '$25 per hour with tips included' }, null],
  [{ description: 'Increase your take home pay by up to $18,550 per year.' }, null],
  [{ description: 'CTC after conversion: ₹6 LPA' }, null],
  [{ description: 'After the internship, a salary of ₹5-6 LPA is offered.' }, null],
  [{ salary: '$120,000 - $150,000. Total compensation includes equity' }, pay(120_000, 150_000)],
  [{ salary: '$15/hr + tips included' }, pay(15, 15, 'USD', 'hour')],
  [{ description: 'Benefits start after conversion, pay rate $45 - $50/hr' }, pay(45, 50, 'USD', 'hour')],
])('the base pay of %j is %j', async (fields, salary) => {
  expect((await jobIn(fields)).salary).toEqual(salary);
});

test.each([
  [{ salary: 'R$ 3,5 mil a R$ 5 mil por mês' }, pay(3500, 5000, 'BRL', 'month')],
  [{ salary: '12 mil pesos mensuales', location: 'Monterrey, México' }, pay(12_000, 12_000, 'MXN', 'month')],
  [{ salary: 'Entre 30 y 35 mil euros' }, pay(30_000, 35_000, 'EUR')],
  [{ description: 'Salaris van €3.000 tot wel €4.800 bruto per maand' }, pay(3000, 4800, 'EUR', 'month')],
])('%j is %j', async (fields, salary) => {
  expect((await jobIn(fields)).salary).toEqual(salary);
});

const RANGE = 'The salary range is $90,000 - $120,000';

test.each([
  [{ location: 'Remote', description: `You must be based in Canada. ${RANGE}.` }, 'CAD'],
  [{ location: 'Remote', description: `You must be based in Canada or the US. ${RANGE}.` }, 'USD'],
  [{ location: 'Remote', description: `You must be based in Mexico. ${RANGE}.` }, 'USD'],
  [{ description: `${RANGE}. All posted ranges are in CAD.` }, 'CAD'],
  [
    { salary_min: 90_000, salary_max: 120_000, location: 'Toronto, Canada', description: `${RANGE} USD.` },
    'USD',
  ],
  [{ salary_min: 90_000, salary_max: 120_000, location: 'Toronto, Canada', description: `${RANGE}.` }, 'CAD'],
  [{ location: 'Remote', description: `You must be based in Canada. ${RANGE}, paid in USD.` }, 'USD'],
  [
    {
      salary_min: 90_000,
      salary_max: 120_000,
      location: 'Austin, TX',
      description: 'In Canada the salary range is CAD 90,000 - 110,000.',
    },
    'USD',
  ],
])('the dollar of %j is %s', async (fields, currency) => {
  expect((await jobIn(fields)).salary).toEqual(pay(90_000, 120_000, currency));
});

test("Upwork's hourly rates are read under any header, and its fixed prices are not", async () => {
  const { jobs } = await readFile(
    [
      'Title,Terms',
      'Baker,Hourly: $25.00 - $35.00',
      'Cook,Hourly',
      'Waiter,Fixed price Est. budget: $500.00',
    ].join('\n'),
  );
  expect(jobs.map(({ salary }) => salary)).toEqual([pay(25, 35, 'USD', 'hour'), null, null]);
});

test('a Polish table names its company and its description', async () => {
  const { jobs } = await readFile('Nazwa stanowiska,Nazwa firmy,Opis stanowiska\nPiekarz,Modrzew,Chleb.');
  expect(jobs).toMatchObject([{ title: 'Piekarz', companyName: 'Modrzew', description: '<p>Chleb.</p>' }]);
});

test.each([
  ['Baker - USA Only (100% Remote)', ['US']],
  ['Baker - Bread/Cakes - USA Only', ['US']],
  ['Baker - Weekends Only (Remote)', 'anywhere'],
])('"%s" on a board that says anywhere hires from %j', async (title, hiresFrom) => {
  expect((await jobIn({ title, region: 'Anywhere in the World' })).hiresFrom).toEqual(hiresFrom);
});

test('a column for pay with amounts is read before one with words alone', async () => {
  const { salary } = await jobIn({ pay_text: 'We pay fairly.', pay: { range_text: '€57,500 to €64,650' } });
  expect(salary).toEqual(pay(57_500, 64_650, 'EUR'));
});

test('a list whose jobs have a display name is found', async () => {
  const job = { displayName: 'Padeiro', jobId: 'a1', workplaceType: 'Remote', location: 'BR' };
  const { jobs } = await readFile(JSON.stringify({ tenantName: 'Lariço', jobsPage: [job] }));
  expect(jobs).toMatchObject([{ title: 'Padeiro', workplace: 'remote', hiresFrom: ['BR'] }]);
});

test("a board's kind of listing is no employment type", async () => {
  const { warnings } = await readFile('title,description,job_type,listing_type\nBaker,Bread.,,organic');
  expect(warnings).toEqual(['These columns are not read: "listing_type".']);
});
