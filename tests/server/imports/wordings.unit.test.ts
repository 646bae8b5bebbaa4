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
])('the pay field %s keeps its bound, scale and period', async (salary, pay) => {
  expect(shown((await jobIn({ salary })).salary)).toBe(pay);
});

test.each(['$20,000 per semester', '$25,000/season', '$60,000 fixed price', '12 - 18 INR a year'])(
  'the pay field %s is left out and named',
  async (salary) => {
    const { jobs, warnings } = await readFile(JSON.stringify([{ title: 'Baker', salary }]));
    expect(jobs[0].salary).toBeNull();
    expect(warnings).toContainEqual(expect.stringContaining(salary));
  },
);

test("the file's currency is taken for bare amounts only, and not in a country with another", async () => {
  const { jobs } = await readFile(
    'Title,Salary,Location\nBaker,$60k,\nCook,70k - 80k,\nMiller,90000 KSh,\nPorter,90000,"Nairobi, Kenya"',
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
])('%j hires from %j', async (fields, countries) => {
  expect((await jobIn(fields)).hiresFrom).toEqual(countries);
});
