import { type DateOrder, IMPORT_FIELDS, type ImportField } from '../../../core/contract/import-vocabulary.js';
import { MAX_IMPORT_ROWS } from '../../../core/contract/limits.js';
import { createPacer } from '../../platform/pacer.js';
import { Refusal } from '../../refusal.js';
import { identityOf } from './identity.js';
import type { Posting, Reading, StatedPosting } from './posting.js';
import { hasOwnDollar, readCurrency } from './values/currencies.js';
import { orderShownBy } from './values/dates.js';
import { countryIn } from './values/places.js';
import { stated, storable } from './values/text.js';

/** What the file as a whole tells about how to read each row. */
export interface FileHints {
  dateOrder: DateOrder | null;
  currency: string | undefined;
  /** The one country that all known places lie in, where they are a good part of the rows and it has its own dollar. */
  country: string | undefined;
  /** The keys that more than one row of our own export has. */
  repeatedKeys: ReadonlySet<string>;
  /** The fields that a table has columns for, or that any row of another format states. */
  fields: ImportField[];
}

export interface Survey {
  total: number;
  companyName: string | undefined;
  hints: FileHints;
}

const [LEAST_PLACED, LEAST_PLACED_SHARE] = [3, 0.2];
const SOURCES_WITH_IDS_PER_COMPANY = ['table', 'json-ld', 'bamboohr', 'workday'];

export function tooManyRows(): Refusal {
  return new Refusal(
    'too_large',
    `An import may have at most ${MAX_IMPORT_ROWS.toLocaleString('en')} rows. Split the file.`,
  );
}

async function* parsedPostings(reading: Reading): AsyncGenerator<StatedPosting> {
  const pace = createPacer();
  const idsArePerCompany = !reading.isExport && SOURCES_WITH_IDS_PER_COMPANY.includes(reading.source);
  for await (const { row, ...given } of reading.postings()) {
    const posting: Posting = { row };
    for (const [field, value = ''] of Object.entries(given)) {
      const text = reading.isExport ? value.replace(/\0|\p{Surrogate}/gu, '') : stated(storable(value));
      if (text) posting[field as keyof typeof given] = text;
    }
    yield { posting, identity: identityOf(posting, idsArePerCompany) };
    await pace();
  }
}

/** Goes through the rows at a pace that lets the server answer in between. */
export function statedPostings(reading: Reading): AsyncIterable<StatedPosting> {
  return reading.spooled?.() ?? parsedPostings(reading);
}

/** Remembers a value for as long as every row that has one agrees. */
function agreement<Value>(): {
  see: (value: Value | null | undefined) => void;
  sole: () => Value | undefined;
  isBroken: () => boolean;
} {
  const seen = new Set<Value>();
  return {
    see: (value) => void (value && seen.size < 2 && seen.add(value)),
    sole: () => (seen.size === 1 ? [...seen][0] : undefined),
    isBroken: () => seen.size > 1,
  };
}

function countryOfRow({ country, location, city }: Posting): string | undefined {
  return country ? countryIn(country, true) : countryIn(location ?? city ?? '');
}

export function surveyor(reading: Reading): { see: (row: StatedPosting) => void; soFar: () => Survey } {
  const [order, currency, company] = [agreement<DateOrder>(), agreement<string>(), agreement<string>()];
  const [keys, repeatedKeys] = [new Set<string>(), new Set<string>()];
  const fields = new Set<string | null>(reading.columns?.map(({ field }) => field));
  const country = agreement<string>();
  let [total, placed] = [0, 0];
  return {
    see({ posting, identity }) {
      if (++total > MAX_IMPORT_ROWS) throw tooManyRows();
      if (reading.isExport) (keys.has(identity.key) ? repeatedKeys : keys).add(identity.key);
      for (const date of [posting.postedAt, posting.closesOn])
        order.see(date ? orderShownBy(date.slice(0, 100)) : null);
      const pay = posting.salaryCurrency ?? posting.salary ?? posting.salaryMin;
      currency.see(pay && readCurrency(pay));
      company.see(posting.companyName);
      // Reading a place is slow, and after a second country it changes nothing.
      const ofRow = country.isBroken() ? undefined : countryOfRow(posting);
      country.see(ofRow);
      if (ofRow) placed++;
      if (!reading.columns) for (const field of Object.keys(posting)) fields.add(field);
    },
    soFar: () => ({
      total,
      companyName: company.sole(),
      hints: {
        dateOrder: order.sole() ?? null,
        currency: currency.sole(),
        country:
          placed >= Math.max(LEAST_PLACED, total * LEAST_PLACED_SHARE) && hasOwnDollar(country.sole())
            ? country.sole()
            : undefined,
        repeatedKeys: new Set(repeatedKeys),
        fields: IMPORT_FIELDS.filter((field) => fields.has(field)),
      },
    }),
  };
}

export async function surveyOf(reading: Reading): Promise<Survey> {
  const { see, soFar } = surveyor(reading);
  for await (const row of statedPostings(reading)) see(row);
  return soFar();
}
