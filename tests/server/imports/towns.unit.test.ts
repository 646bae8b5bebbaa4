import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countryOfCodedTown } from '../../../src/server/modules/imports/values/gazetteer.js';
import { countryIn } from '../../../src/server/modules/imports/values/places.js';
import { jobIn } from './read-file.js';

const { towns } = JSON.parse(readFileSync('dist/server/gazetteer.json', 'utf8'));

test.each([
  ['Palatine, IL', ['US']],
  ['Netanya, IL', ['IL']],
  ['Curitiba, Paraná', ['BR']],
  ['Barueri, Estado de São Paulo', ['BR']],
  ['São Paulo e Região', ['BR']],
  ['Contagem, Minas Gerais', ['BR']],
  ['Montenegro, RS', ['BR']],
  ['Santa Rita de Ibitipoca, MG', null],
  ['Toamasina, MG', ['MG']],
  ['Hong Kong, China', ['HK']],
  ['Granada, Spain', ['ES']],
  ['Guadalupe, Mexico', ['MX']],
  ['Franca, SP', ['BR']],
  ['Franca, São Paulo, Brazil', ['BR']],
  ['Lebanon, NH, USA', ['US']],
  ['Mexique, Salvador, Guatemala', null],
  ['Salvador, Bahia', ['BR']],
  ['Salvador, BA', ['BR']],
  ['Salvador e Região', null],
  ['Bogotá, CDMX', ['CO', 'MX']],
  ['Europe (certain regions)', null],
  ['Salvador, BA, Brasil', ['BR']],
  ['Salvador, Brazil', ['BR']],
  ['El Salvador, Brazil', ['SV', 'BR']],
  ['Leticia, Amazonas', null],
  ['Coyoacán, Distrito Federal', null],
  ['Santa Catarina, Nuevo León', ['MX']],
  ['33 - Mérignac (33700)', ['FR']],
  ['75 - PARIS 08', ['FR']],
  ['12 - Accounting', null],
  ['Nanterre, Île-de-France', ['FR']],
  ['Getafe, Comunidad de Madrid', ['ES']],
  ['Mainz, Rheinland-Pfalz', ['DE']],
  ['Remote â U.S.', ['US']],
  ['Remote â€¢ Spain â€¢ Chile', ['ES', 'CL']],
  ['Remote - US (Northeast)', ['US']],
  ['Broomfield, CO', ['US']],
  ['Manizales, CO', ['CO']],
  ['Kitchener, CA', ['CA']],
  ['Pasadena, CA', ['US']],
  ['Ft. Wayne, IN', ['US']],
  ['Newport, WA', ['US']],
  ['Carthage, TN', ['US']],
  ['Bunbury, WA', ['AU']],
  ['Home office in Lauro de Freitas, BA', ['BR']],
  ["Saint John's, NL", ['CA']],
  ['Zwolle, NL', ['NL']],
  ['Canada - Ontario - London', ['CA']],
  ['United States - Texas - Paris', ['US']],
  ['Palestine, Texas, United States', ['US']],
  ['Pakistan - Hyderabad', ['PK']],
  ['BR-PR-Curitiba', ['BR']],
  ['AU-SA-Adelaide', ['AU']],
  ['BR, SE, Estância', ['BR']],
  ['CA-Toronto', ['CA']],
  ['CA - San Francisco', ['US']],
  ['CA - Ontario', ['CA']],
  ['Ohio - Athens', ['US']],
  ['Trento, Tn', null],
  ['Remote (US, CA only)', null],
  ['GS - New York', ['US']],
  ['Texas - El Paso', ['US']],
  ['China, Guangzhou', ['CN']],
  ['Holland, Michigan', ['US']],
  ['Savannah, Georgia', ['US']],
  ['Kutaisi, Georgia', ['GE']],
  ['Geelong, Victoria', ['AU']],
  ['Ontario, California', ['US']],
  ['Armenia, Colombia', ['CO']],
  ['San Martín, Argentina', ['AR']],
  ['Lagos Nigeria', ['NG']],
  ['Grand Rapids MI', ['US']],
  ['Calgary Alberta Canada', ['CA']],
  ['Naperville, Il', ['US']],
  ['Erfurt, de', ['DE']],
  ['Wrocław', ['PL']],
  ['Remote (Seattle, WA only)', ['US']],
  ['Burlington, MA OR US Remote', ['US']],
  ['Bend, OR Remote', null],
  ['Reston or Durham or United States', ['US']],
  ['Kampala or United States', null],
  // These are lists, although a small town has the second name, or the first.
  ['US, Mexico', ['US', 'MX']],
  ['United States - Peru', ['US', 'PE']],
  ['United States, Dublin', ['US', 'IE']],
  ['US - Toronto', ['US', 'CA']],
  ['Canada, California', ['CA', 'US']],
  ['New York - Amsterdam', ['US', 'NL']],
  ['Remote (US) - Vancouver', ['US', 'CA']],
  ['Mexico, Philippines', ['MX', 'PH']],
  ['Ontario, New York', ['CA', 'US']],
  // Each of these can be in two countries.
  ['US, Moscow', null],
  ['CA - Richmond', null],
  ['Richmond, CA', null],
  ['Summerland, CA', null],
  ['Kochi', null],
])('a remote job in %s hires from %j', async (location, hiresFrom) => {
  expect(await jobIn({ location, remote: 'yes' })).toMatchObject({ hiresFrom });
});

test.each([
  [{ location: 'Paradise (NL)', url: 'https://example.ca/1' }, 'CA', 'CAD'],
  [{ location: 'Ontario, CA' }, 'CA', 'CAD'],
  [{ location: 'Ontario, CA', url: 'https://www.indeed.com/viewjob?jk=1' }, 'US', 'USD'],
  [{ location: 'Whyalla, SA' }, 'AU', 'AUD'],
  [{ location: 'Woodbridge, CA', url: 'https://ca.indeed.com/viewjob?jk=1' }, 'CA', 'CAD'],
  [{ location: 'Remote - Vitoria, ES', country: 'Spain' }, 'ES', 'USD'],
  [{ location: 'Fremont, CA', url: 'https://example.ca/1' }, 'US', 'USD'],
  [{ location: 'Auburn, WA', url: 'https://example.com.au/1' }, 'US', 'USD'],
  [{ location: 'Zwolle, NL', url: 'https://example.ca/1' }, 'NL', 'USD'],
])("the job's country or site wins only where the code fits it: %j", async (fields, country, currency) => {
  expect(await jobIn({ ...fields, remote: 'yes', salary: '$20 hourly' })).toMatchObject({
    hiresFrom: [country],
    salary: { currency },
  });
});

test('no town with its own state is put into another country', () => {
  const withState = towns.filter(([, , state]) => state);
  const moved = withState.filter(
    ([name, country, state]) => (countryOfCodedTown(name, state) ?? country) !== country,
  );
  expect([withState.length > 20_000, moved]).toEqual([true, []]);
});

test('a town with its state and its country is read in any order', () => {
  const addresses = towns
    .filter(([name, , state, people]) => state && people >= 20_000 && /^[\p{L} ]+$/u.test(name))
    .flatMap(([name, country, state]) =>
      [`${name}, ${state}, ${country}`, `${country}, ${state}, ${name}`, `${country}-${state}-${name}`].map(
        (address) => [address, country],
      ),
    );
  const misread = addresses.filter(([address, country]) => countryIn(address) !== country);
  expect([addresses.length > 9000, misread]).toEqual([true, []]);
});

test.each([
  [
    'CA',
    'Calgary AB,Surrey BC,Winnipeg MB,Moncton NB,Halifax NS,Ottawa ON,Summerside PE,Laval QC,Regina SK,Whitehorse YT,Iqaluit NU',
  ],
  ['AU', 'Canberra ACT,Sydney NSW,Darwin NT,Cairns QLD,Adelaide SA,Hobart TAS,Geelong VIC,Perth WA'],
  [
    'BR',
    'Maceió AL,Manaus AM,Salvador BA,Campo Grande MS,São Luís MA,Cuiabá MT,Curitiba PR,Teresina PI,Natal RN,Porto Alegre RS,Joinville SC,Aracaju SE,Goiânia GO,Recife PE,Palmas TO',
  ],
])('the states of %s have their codes', (country, samples) => {
  const listed = towns.filter((town) => town[1] === country).map(([name, , state]) => `${name} ${state}`);
  expect(listed).toEqual(expect.arrayContaining(samples.split(',')));
});
