import { expect, test } from 'vitest';
import { jobIn, readFile } from './read-file.js';

const shown = (pay) => pay && `${pay.min ?? ''}-${pay.max ?? ''} ${pay.currency}/${pay.period}`;

test.each([
  ['Not to exceed $90,000', '-90000 USD/year'],
  ['No more than $40 per hour', '-40 USD/hour'],
  ['Less than $25,000 a year', '-25000 USD/year'],
  ['More than $100,000 a year', '100000- USD/year'],
  ['To £65,000 per annum', '-65000 GBP/year'],
  ['£65,000 max', '-65000 GBP/year'],
  ['£45,000 upwards', '45000- GBP/year'],
  ['Circa £50,000', '50000-50000 GBP/year'],
  ['Plus de 40 000 € par an', '40000- EUR/year'],
  ['Menos de 18.000 € al año', '-18000 EUR/year'],
  ['Acima de R$ 10.000 por mês', '10000- BRL/month'],
  ['tot € 4.500 per maand', '-4500 EUR/month'],
  ["fino a 35.000 € all'anno", '-35000 EUR/year'],
  ['od 8 000 do 12 000 zł brutto / mies.', '8000-12000 PLN/month'],
  ['до 20 000 $ в месяц', '-20000 USD/month'],
  ['от 100 до 150 тыс. руб. в месяц', '100000-150000 RUB/month'],
  ['年収400万円〜', '4000000- JPY/year'],
  ['月給〜30万円', '-300000 JPY/month'],
  ['Rp 5 juta per bulan', '5000000-5000000 IDR/month'],
  ['£50,000–£60,000/ OTE: £100,000–£120,000', '50000-60000 GBP/year'],
  ['£30k base / £60k OTE', '30000-30000 GBP/year'],
  ['Base $60k - OTE $120k', '60000-60000 USD/year'],
  ['£30k/£35k OTE', null],
  ['$120k - OTE (70/30)', null],
  ['$90,000 / OTE $150,000 CAD', null],
  ['$30,000 / OTE $50,000 per month', null],
  ['$21.00 - $30.41', '21-30.41 USD/hour'],
  ['$20.00 - $30.00', null],
  ['$21.10 - $30.41 per visit', null],
  ['52.35 - 67.80 USD', null],
])('the pay field %s keeps its bound, scale and period', async (salary, pay) => {
  expect(shown((await jobIn({ salary })).salary)).toBe(pay);
});

test.each([
  '$20,000 per semester',
  '$25,000/season',
  '$60,000 fixed price',
  '12 - 18 INR a year',
  '$1,000 - $1,000,000 a year',
])('the pay field %s is left out and named', async (salary) => {
  const { jobs, warnings } = await readFile(JSON.stringify([{ title: 'Baker', salary }]));
  expect(jobs[0].salary).toBeNull();
  expect(warnings).toContainEqual(expect.stringContaining(salary));
});

test("the file's currency is taken for bare amounts only, and not in a country with another", async () => {
  const { jobs } = await readFile(
    'Title,Salary,Location\nBaker,$60k,\nCook,70k - 80k,\nMiller,90000 birr,\nPorter,90000,"Nairobi, Kenya"',
  );
  expect(jobs.map(({ salary }) => shown(salary))).toEqual([
    '60000-60000 USD/year',
    '70000-80000 USD/year',
    null,
    null,
  ]);
});

test('a column that is named for pay and holds currencies is the currency', async () => {
  const { jobs } = await readFile(
    'name,salary_min,salary_rate,period\nBaker,3000,USD,month\nCook,60000,руб.,month',
  );
  expect(jobs.map(({ salary }) => shown(salary))).toEqual(['3000- USD/month', '60000- RUB/month']);
});

test('a column of job types that holds workplaces is the workplace', async () => {
  const { jobs } = await readFile(
    'job_title,job_types,job_schedule\nBaker,100% Remote Work,Full-Time\nCook,Hybrid Remote Work,Full-Time',
  );
  expect(jobs.map(({ workplace }) => workplace)).toEqual(['remote', 'hybrid']);
});

test('a table with Russian headers is read', async () => {
  const { jobs } = await readFile(
    'Вакансия,Компания,Зарплата,Ссылка\nПекарь,Лиственница,2 000 – 3 000 ₽ за час,https://example.com/1',
  );
  expect(jobs).toMatchObject([{ companyName: 'Лиственница', applyUrl: 'https://example.com/1' }]);
  expect(shown(jobs[0].salary)).toBe('2000-3000 RUB/hour');
});

test.each([
  [{ location: 'Remote in Serbia, Armenia, Georgia' }, ['RS', 'AM', 'GE']],
  [{ location: 'Remote in Georgia' }, null],
  [{ location: 'Remote', description: 'You can reside in the following states. Ohio, Utah.' }, ['US']],
  [{ title: 'Baker [Remote-US]' }, ['US']],
  [{ title: 'Baker - Remote [US]' }, ['US']],
  [{ location: 'Poland Krakow : Remote' }, ['PL']],
  [{ location: 'Paris France Remote' }, ['FR']],
  [{ location: 'Remote India London' }, null],
  [{ location: 'South Asia (Remote)' }, ['AF', 'BD', 'BT', 'IN', 'LK', 'MV', 'NP', 'PK']],
  [{ description: 'Candidates must be legally authorized and based in Chile or Brazil.' }, ['CL', 'BR']],
])('%j hires from %j', async (fields, countries) => {
  expect((await jobIn(fields)).hiresFrom).toEqual(countries);
});

const payOf = async (fields) => shown((await jobIn(fields)).salary);

test.each([
  [{ salary: '£45,000 - £50,000 per annum, OTE' }, null],
  [{ salary: '£30,000 basic, OTE negotiable' }, '30000-30000 GBP/year'],
  [{ salary: '$80,000 - $120,000 (base + commission)' }, null],
  [{ salary: '$20 - $30 per hour including tips' }, null],
  [{ salary: '£50,000 + benefits including bonus' }, '50000-50000 GBP/year'],
  [{ salary: '$180,000 total compensation' }, null],
  [{ salary: 'Competitive + £20,000 golden hello' }, null],
  [{ salary: '$1,150 per credit hour' }, null],
  [{ description: 'The salary is $150,000 - $190,000, inclusive of commission.' }, null],
  [{ description: 'The salary is $150,000, plus benefits including bonus.' }, '150000-150000 USD/year'],
  [{ description: 'Annual pay range (base + variable): $170,000 - $210,000' }, null],
  [{ description: 'Jahresgehalt von 60.000 - 85.000 € inkl. Provision' }, null],
  [{ description: 'Pay: $120,000 - $160,000. This range includes base salary and commissions.' }, null],
  [
    { description: 'Base pay of $18 per hour, with the potential to earn $25-$30 per hour.' },
    '18-18 USD/hour',
  ],
  [{ description: 'Life insurance of 1x annual salary up to $50,000.' }, null],
  [{ description: 'Disability cover pays 60% of your salary up to $10,000 per month.' }, null],
  [{ description: 'Salary packaging up to $15,900 per year.' }, null],
  [{ description: 'Salary: £24,500. It is under the salary threshold of £41,700.' }, '24500-24500 GBP/year'],
  [{ description: 'Salary: £18,000 per annum (£30,000 FTE)' }, '18000-18000 GBP/year'],
  [{ description: 'Compensation: $15,000 for the 12-week internship.' }, null],
  [{ description: 'Staff are insured for two times each baker’s annual salary (up to $80,000).' }, null],
  [{ description: 'The midpoint of the salary range is $64,000.' }, null],
  [{ description: 'The on-call rate is $9/hour.' }, null],
  [{ description: 'Pay\nMinimum:\n$52,000 USD\nMedian:\n$64,000 USD' }, '52000- USD/year'],
  [{ description: 'Proposed Minimum Salary\n$4,200 monthly' }, '4200- USD/month'],
  [{ description: 'Minimum Rate\n$52,000 Annually\nMaximum Rate\n$76,000 Annually' }, '52000-76000 USD/year'],
  [
    { description: '<ul><li>Minimum Salary: $21.14</li><li>Maximum Salary: $27.20</li></ul>' },
    '21.14-27.2 USD/hour',
  ],
  [{ description: 'Minimum Qualifications\n$25/hr' }, '25-25 USD/hour'],
  [{ salary: '2,000 dólares al mes', location: 'Mexico' }, '2000-2000 USD/month'],
  [{ salary: '70 000 dollars américains par an', location: 'Canada' }, '70000-70000 USD/year'],
  [{ salary: '月給3,000米ドル', location: 'Japan' }, '3000-3000 USD/month'],
  [{ description: 'Salaire : 62 500 $ US - 85 000 $ US par an', location: 'Canada' }, '62500-85000 USD/year'],
  [{ description: 'Salaire : 62 500 $ CAD à 85 000 $ CAD par an' }, '62500-85000 CAD/year'],
  [{ description: 'Salario: 3.200-4.500 US$ al mes' }, '3200-4500 USD/month'],
  [{ description: 'Salary: $3,200 ～ $4,500 per month' }, '3200-4500 USD/month'],
  [{ salary: '320–450 E Ft', period: 'month' }, '320000-450000 HUF/month'],
  [{ description: 'Pay\nMinimum\nMaximum\n$50,000 annually\n$70,000 annually' }, '50000-70000 USD/year'],
  [{ description: 'Hiring range: $50,000 to midpoint of $65,000' }, '50000-65000 USD/year'],
  [{ description: 'We pay above the median, with a base salary of $120,000.' }, '120000-120000 USD/year'],
  [{ description: 'Base Salary: $70,000 $140,000 OTE' }, '70000-70000 USD/year'],
  [{ description: 'Salary: $60,000 $70,000 $80,000 per year' }, '60000-80000 USD/year'],
  [{ salary: '$60,000 - $70,000 CAN BE NEGOTIATED' }, '60000-70000 USD/year'],
  [
    {
      location: 'Reno, NV',
      description: 'Salary\nReno, NV: $60,000 - $70,000 (Level I), $80,000 - $90,000 (Level II)',
    },
    '60000-90000 USD/year',
  ],
  [
    { salary: '£30,000 - £35,000', description: 'Salary in London: £30,500 - £35,500' },
    '30000-35000 GBP/year',
  ],
  [{ description: 'Max Rate: $52/hr' }, '-52 USD/hour'],
  [{ description: 'Rate: up to $60/hr employed, or $70/hr freelance' }, '-70 USD/hour'],
  [{ description: 'Salary: $60,000 - $70,000 USD / $80,000 - $95,000 CAN.' }, '60000-70000 USD/year'],
  [{ description: 'Salary: Â£34,500 - Â£38,000' }, '34500-38000 GBP/year'],
  [{ description: 'The Pay Range For This Role Is22 - 28 USD per hour' }, '22-28 USD/hour'],
  [{ description: 'Pay Range: $24.00 $31.00 per hour' }, '24-31 USD/hour'],
  [{ description: 'Salary: $90,000 $5,000 signing bonus' }, '90000-90000 USD/year'],
  [{ salary: '$27 - $29/hr', description: 'Pay: $27.80 - $29.08 per hour' }, '27.8-29.08 USD/hour'],
  [{ salary: '$55K - $83K', description: 'Salary: $55,200 - $88,000' }, '55000-83000 USD/year'],
  [
    { salaryMin: { id: 30, value: '24.000 €' }, salaryMax: { id: 50, value: '30.000 €' }, period: 'year' },
    '24000-30000 EUR/year',
  ],
])('only base pay for a known period is read from %j', async (fields, pay) => {
  expect(await payOf(fields)).toBe(pay);
});

test.each([
  [{ salary: '£50,000+ depending on experience' }, '50000- GBP/year'],
  [{ description: 'Gehalt: 45.000 € (mtl. Auszahlung)' }, '45000-45000 EUR/year'],
  [{ description: 'Vergütung: Fixgehalt plus 1.500 € mtl. Bonus' }, null],
  [{ description: 'Daily pay: $85.00 - $120.00' }, null],
  [{ description: 'Salary: Singapore$6,000 - 8,000 per month' }, null],
  [{ description: 'Salário fixo e bônus mensal: R$ 300.000 – R$ 399.999 → 1%' }, null],
  [{ salary: '$20 - $22 an hour', top_pay: 32 }, '20-22 USD/hour'],
  [{ description: 'RemuneraçãoSalário: R$ 8.000,00 mensais' }, '8000-8000 BRL/month'],
  [{ description: 'Salary range: $96,000 to $120,000Benefits for all' }, '96000-120000 USD/year'],
  [{ description: 'Salary Description$123,600-140,000' }, '123600-140000 USD/year'],
  [{ description: 'Salary: $40k to $65k CAD per annual' }, '40000-65000 CAD/year'],
  [{ description: 'Salary: $22.00 - $23.00 DOE' }, '22-23 USD/hour'],
  [{ description: 'Compensation: $25.00 - $50.00 Gift Card' }, null],
  [{ description: 'Rate range (CAD/hr): $40–$80' }, '40-80 CAD/hour'],
  [{ description: 'Gehalt zwischen 3000-3500€ mtl. brutto' }, '3000-3500 EUR/month'],
  [
    { description: 'The salary is a minimum of €4,728 and a maximum of €6,433 per month.' },
    '4728-6433 EUR/month',
  ],
  [{ description: 'Een salaris tussen € 3.000 en € 4.200 bruto per maand.' }, '3000-4200 EUR/month'],
  [{ description: 'Nobody is paid less than £12.60 an hour.' }, '12.6- GBP/hour'],
  [{ description: 'Stundenlohn: 17,50 € brutto' }, '17.5-17.5 EUR/hour'],
  [{ description: 'Salary: ₹25,000/- per month' }, '25000-25000 INR/month'],
  [
    { description: 'We pay $200,000 – $250,000/yrDURATION: long. '.padEnd(220, 'We bake. ') },
    '200000-250000 USD/year',
  ],
])('%j gives %s', async (fields, pay) => {
  expect(await payOf(fields)).toBe(pay);
});

test.each([
  [{ salary: '$80,000 a year', location: 'Hobart TAS' }, 'AUD'],
  [{ salary: '$22 an hour', location: 'Mississauga, ON L5N 2W3' }, 'CAD'],
  [{ salary: '$28 an hour', location: 'East Tamaki, Auckland' }, 'NZD'],
  [{ salary: '$15,000 por mes', location: 'Monterrey, N. L.' }, 'MXN'],
  [{ salary: '$ 3.000.000', salary_period: 'month', location: 'Bogotá, Colombia' }, 'COP'],
  [{ salary: '$120,000', location: 'Bogotá, Colombia' }, 'USD'],
  [{ description: 'Salary range (CAD): $100,000 - $120,000' }, 'CAD'],
  [{ description: 'Salary: $100,000 (Canadian dollars)' }, 'CAD'],
  [{ description: 'Salary: $100,000. All amounts are in USD.', location: 'Toronto, ON' }, 'USD'],
  [{ salary: '$100,000', description: 'Salary: $100,000 USD', location: 'Toronto, ON' }, 'USD'],
])('$ in %j is %s', async (fields, currency) => {
  expect((await jobIn(fields)).salary.currency).toBe(currency);
});

test.each([
  [{ location: 'Worldwide', title: 'Baker (US Only)' }, ['US']],
  [{ description: 'You will work remotely anywhere in the Philippines.' }, ['PH']],
  [{ description: 'You can work remotely anywhere in Spain for up to 30 days.' }, null],
  [{ description: 'It can be performed remotely anywhere in the continental US.' }, ['US']],
  [{ description: 'We are looking for eligible candidates located anywhere in the U.S.' }, ['US']],
  [{ description: 'Must be citizens of Canada or Australia.' }, ['CA', 'AU']],
  [{ description: 'This position will operate on a remote basis within Canada.' }, ['CA']],
  [{ description: 'Remote | Spain or Israel\nWe bake.' }, ['ES', 'IL']],
  [{ description: 'Remote | AI\nYou must be based in Canada.' }, ['CA']],
  [{ description: 'Remote | HQ in Germany\nWe bake.' }, null],
  [{ district: 'Manchester', job_address: 'Manchester, NH' }, ['US']],
  [{ description: 'Remote | New York\nWe bake.' }, null],
  [{ location: 'Remote - EMEA', title: 'Baker (Remote, Germany)' }, ['DE']],
  [{ location: 'Europe', description: 'You must be based in Spain or Portugal.' }, ['ES', 'PT']],
  [{ location: 'Spain | Italy | Malta', description: 'You must be based in Spain.' }, ['ES', 'IT', 'MT']],
  [{ location: 'DACH', description: 'You must be based in Spain.' }, ['AT', 'CH', 'DE']],
  [{ location: 'Anywhere in the World', description: 'Location: United States' }, ['US']],
  [{ location: 'Anywhere', country: 'US' }, ['US']],
  [{ location: 'Worldwide', country: 'US' }, 'anywhere'],
  [{ location: 'Austin, TX', description: 'This role is not open to candidates based in the US.' }, null],
  [{ location: 'Remote - US', description: 'This role is not open to candidates in Colorado.' }, ['US']],
  [{ location: 'Regina, SK' }, ['CA']],
  [{ location: 'Milano, MI' }, ['IT']],
  [{ location: 'Eindhoven, NL' }, ['NL']],
  [{ location: 'Homeoffice', country: 'Österreich' }, ['AT']],
  [{ description: 'You must be based in Georgia, Armenia or Serbia.' }, ['GE', 'AM', 'RS']],
  [{ description: 'You must be based in Spain or a nearby time zone.' }, null],
  [{ description: 'Work authorisation:\nUnited Kingdom (required)' }, ['GB']],
  [{ description: 'Imprescindible residir en España.' }, ['ES']],
  [{ description: 'No es necesario residir en España.' }, null],
  [{ description: 'Dein Wohnsitz liegt in Deutschland oder Österreich.' }, ['DE', 'AT']],
  [{ description: 'Ein Wohnsitz in Deutschland ist nicht erforderlich.' }, null],
])('the remote job %j hires from %j', async (fields, countries) => {
  expect((await jobIn({ remote: true, ...fields })).hiresFrom).toEqual(countries);
});

test('a job for anywhere loses the country that its text closes it to', async () => {
  const description = 'This role is not open to candidates based in the US.';
  const { hiresFrom } = await jobIn({ location: 'Worldwide', description });
  expect(hiresFrom).toContain('CA');
  expect(hiresFrom).not.toContain('US');
});

test('"or another EU country" is the whole EU', async () => {
  const description = 'You must live in Germany or another EU country.';
  expect((await jobIn({ remote: true, description })).hiresFrom).toHaveLength(27);
});

test.each([
  [{ salary_in_usd: 85_847, salary_currency: 'EUR' }, '85847-85847 USD/year'],
  [{ salary_min_usd: 65_400, salary_min: 60_000, currency: 'EUR' }, '60000- EUR/year'],
  [{ salary_string: '$40 - $50 per hour', min_annual_salary: 83_200 }, '40-50 USD/hour'],
  [{ annual_salary_usd: 88_900, salary_range: '£60k-£70k' }, '60000-70000 GBP/year'],
  [
    { salary_yearly_minimum: 48_000, salary_minimum: 4000, currency: 'EUR', period: 'monthly' },
    '4000- EUR/month',
  ],
  [{ salary: { min_cents: 2500, max_cents: 3000, currency: 'USD', period: 'hour' } }, '25-30 USD/hour'],
  [{ 'Min Salary (K)': '$90', 'Max Salary (K)': '$120,000' }, '90000-120000 USD/year'],
  [{ 'Min Salary (K)': 90, 'Max Salary (K)': 120, currency: 'USD' }, '90000-120000 USD/year'],
  [{ types: [{ from: 25_200, fromPerUnit: 150, currency: 'PLN', unit: 'Hour' }] }, '150- PLN/hour'],
  [{ salary_min: 70_000, salary_max: 999_999, currency: 'USD' }, '70000- USD/year'],
  [{ salary_min: 70_000, salary_max: 0, currency: 'USD' }, '70000- USD/year'],
  [{ 'Salary (GBP)': '£40,000', 'Max Salary (GBP)': '£50,000' }, '40000-50000 GBP/year'],
  [
    { 'Annual Salary (USD)': 120_000, 'Compensation Details': '$20,000 at signing' },
    '120000-120000 USD/year',
  ],
  [{ salary_min: 60_000, salary_max: '', salary_max_usd: 80_000, currency: 'EUR' }, '60000- EUR/year'],
  [
    { salary_min: 7_000_000, salary_max: 9_999_999, currency: 'JPY', period: 'year' },
    '7000000-9999999 JPY/year',
  ],
  [{ salaryLabel: '$35 per hour', locations: [{ label: 'Richmond', countryCode: 'AU' }] }, '35-35 AUD/hour'],
])('the columns %j give %s', async (fields, pay) => {
  expect(await payOf(fields)).toBe(pay);
});

test.each([
  [{ salarySource: 'ESTIMATED' }, "is the source's own estimate"],
  [{ compensation_visible: false }, 'is marked as not to be shown'],
  [{ hideSalary: true }, 'is marked as not to be shown'],
])('pay beside %j is left out and named', async (mark, why) => {
  const { jobs, warnings } = await readFile(JSON.stringify([{ title: 'Baker', salary: '$60,000', ...mark }]));
  expect(jobs[0].salary).toBeNull();
  expect(warnings).toContain(`1: The pay "$60,000" ${why}, so it is left out.`);
});

const BY_TOWN = {
  'a town and its state': 'Salary\nPortland, OR: $60,000 - $70,000\nMcLean, VA: $80,000 - $90,000',
  'a path':
    'Salary\nUSA, OR, Portland - $60,000 - $70,000 annually\nUSA, VA, McLean - $80,000 - $90,000 annually',
  'a sentence':
    'For Portland, OR-based roles: The salary range is $60,000 - $70,000. For McLean, VA-based roles: The salary range is $80,000 - $90,000.',
};

test.each(Object.entries(BY_TOWN))(
  "of ranges under %s, the office's own is read",
  async (_form, description) => {
    const places = ['McLean, VA', 'US, VA, McLean', 'McLean, Virginia, United States'];
    for (const location of places)
      expect(await payOf({ location, description })).toBe('80000-90000 USD/year');
    const others = [
      'Portland, ME',
      'Portland, Maine',
      'McLean, Portland',
      'Reno, NV',
      'McLean, VA; Portland, OR',
      'McLean, VA (Remote)',
    ];
    for (const location of others)
      expect(await payOf({ location, description })).toBe('60000-90000 USD/year');

    const { warnings } = await readFile(
      JSON.stringify([{ title: 'Baker', location: 'McLean, VA', description }]),
    );
    expect(warnings).toContainEqual(expect.stringMatching(/"\$60,000 - \$70,000.*" is for another place/));
  },
);

test('"Anywhere" from Google\'s job search only means remote', async () => {
  expect(await jobIn({ location: ' Anywhere ', job_via: 'via LinkedIn' })).toMatchObject({
    workplace: 'remote',
    hiresFrom: null,
  });
});

test.each([
  [{ salary: '$30 per hour, 20 hrs/week max' }, '30-30 USD/hour'],
  [{ salary: '£45,000 with benefits including bonus' }, '45000-45000 GBP/year'],
  [{ salary: '£40,000 - £50,000+ depending on experience, monthly bonus' }, '40000-50000 GBP/year'],
  [{ salary: '$90,000', location: 'San Francisco, London, Auckland' }, '90000-90000 USD/year'],
  [{ description: 'Pay is $20 per hour and a maximum of 29 hours per week.' }, '20-20 USD/hour'],
  [{ description: 'Pay: $16 - $18/hr, with tips averaging an extra $5/hr' }, '16-18 USD/hour'],
  [{ description: 'The hourly rate is $25 - $30 for the summer internship.' }, '25-30 USD/hour'],
])('the words beside the pay in %j leave it %s', async (fields, pay) => {
  expect(await payOf(fields)).toBe(pay);
});

test.each([
  ['LATAM', 'Open to candidates in Brazil, Mexico and beyond.'],
  ['Europe', 'Employees who work remotely in Germany get a rail pass.'],
  ['Worldwide', 'This position is open to applicants from outside the EU.'],
  ['Remote - US', 'This role is not open to candidates in the US who require sponsorship.'],
])('a job for %s stays so beside "%s"', async (location, description) => {
  const { hiresFrom } = await jobIn({ location, remote: true });
  expect(hiresFrom).not.toBeNull();
  expect((await jobIn({ location, remote: true, description })).hiresFrom).toEqual(hiresFrom);
});

test.each([
  [{ comp: '$60k - $70k' }, '60000-70000 USD/year'],
  [{ 'Bottom salary': '$60k', 'Top salary': '$70k' }, '60000-70000 USD/year'],
  [{ 'Basic Salary': 'HKD 15000 per Month' }, '15000-15000 HKD/month'],
  [{ 'Indicative pay range': '$60k - $70k' }, '60000-70000 USD/year'],
  [{ 'Lower Hourly Rate': '$20.00', 'Higher Hourly Rate': '$75.00' }, '20-75 USD/hour'],
])('the headers of %j name pay', async (fields, pay) => {
  expect(await payOf(fields)).toBe(pay);
});

test("a small object's title is not taken for the job's", async () => {
  const job = { id: 1, link: 'https://example.com/1', location: 'Oslo', education: { id: 2, title: 'Any' } };
  const { jobs } = await readFile(JSON.stringify([{ ...job, what: 'Data Analyst' }]));
  expect(jobs).toMatchObject([{ title: 'Data Analyst' }]);
});

test('a list of companies gives their jobs', async () => {
  const companies = [
    { name: 'Larch', open_roles: [] },
    { name: 'Alder', open_roles: [{ title: 'Baker', url: 'https://example.com/1' }] },
  ];
  const { jobs } = await readFile(JSON.stringify(companies));
  expect(jobs).toMatchObject([{ title: 'Baker', companyName: 'Alder' }]);
});

test("a board's tags for pay and type are no skills", async () => {
  const tags = 'Featured, Full-Time, $25,000 - $48,999 USD, Contract Law,SQL';
  const { jobs, warnings } = await readFile(JSON.stringify([{ title: 'Baker', tags }]));
  expect(jobs[0].skills).toEqual(['Contract Law', 'SQL']);
  expect(warnings).toContainEqual(expect.stringContaining('"Featured, Full-Time, $25,000 - $48,999 USD"'));
});

test.each([
  'Job URL,Apply URL\nBaker,https://example.com/1,See text',
  'Apply URL,Job URL\nBaker,See text,https://example.com/1',
])("a job's page stands in for a note in the column of links to apply at", async (table) => {
  expect((await readFile(`Title,${table}`)).jobs[0].applyUrl).toBe('https://example.com/1');
});

test('a pay field that the text completes is not said to be left out', async () => {
  const job = { title: 'Baker', salary: '$20 - $30', description: 'We pay $20 - $30 an hour.' };
  expect((await readFile(JSON.stringify([job]))).warnings).toEqual([
    '1: The pay is taken from the text of the description.',
  ]);
});

test('two ends that the text completes are not said to be left out', async () => {
  const row = { title: 'Baker', salary_min: 20, salary_max: 30, description: 'Pay: $20 - $30 an hour' };
  const { warnings } = await readFile(JSON.stringify([row]));
  expect(warnings).toEqual(['1: The pay is taken from the text of the description.']);
});
