import type { ImportField } from '../../../../core/contract/import-vocabulary.js';
import { isRole } from '../../resumes/index.js';
import { ownLink } from '../identity.js';
import { AMOUNT_FIELDS, type Mapping, PLACE_FIELDS } from '../posting.js';
import { readCurrency } from '../values/currencies.js';
import { parsePay, readPeriod } from '../values/pay.js';
import { hiresFromIn } from '../values/places.js';
import { wordsOfName } from '../values/text.js';
import { employmentTypeIn, isOnlyWorkplace, workplaceIn, yesOrNo } from '../values/workplace.js';
import { cardIn } from './board-card.js';
import { UPWORK_RATE } from './pay-columns.js';

interface Column {
  /** The key that it lies under in JSON, as `refs` in `refs.url`. */
  holder: string;
  /** The rest of its header, as plain words. */
  words: string;
  values: string[];
}

/** How a column is known by what it holds. */
interface Sign {
  field: ImportField;
  /** A word that the header must have. In a table without headers, `isClear` stands in for it. */
  hint?: RegExp;
  holds: (text: string, words: string) => boolean;
  /** The values tell the field without any header. */
  isClear?: boolean;
  /** The share of the values that must fit, where many real ones are not recognised. */
  least?: number;
}

const [MOST, FEW] = [0.8, 0.25];
const LEAST_TEXT_LENGTH = 200;
const MAX_NAME_LENGTH = 200;
const MAX_LINE_LENGTH = 120;
/** Beside its hint, a header may have only these words. Any other may change its meaning, as in "Bill rate". */
const PLAIN_WORDS = new Set(
  (
    'job jobs post posting position role vacancy is has ok allowed flag status option options model mode method type types time ' +
    'part full work working employment contract location locations remote formatted display derived raw normalized actual ' +
    'category code iso name label text html markdown value brief short excerpt header direct canonical detail details apply ' +
    'application share external landing page single range dropdown frequency basis base annual hourly salary pay ' +
    'starting proposed indicative gross monthly ' +
    'compensation applicant candidate eligible requirement requirements restriction restrictions linkedin de du'
  ).split(' '),
);
/** What lies under such a key is about someone else than the job, or about the search that found it. */
const OTHER_HOLDER =
  /company|employer|org|recruiter|poster|author|contact|search|query|input|score|analysis|similar/i;

export const isLink = (text: string): boolean => /^(?:https?:\/\/|www\.)\S+$/.test(text);
const isJobLink = (text: string): boolean =>
  isLink(text) && ownLink(text) !== null && !/\.(?:png|jpe?g|gif|svg|webp)\b/i.test(text);
const isFlag = (text: string): boolean => yesOrNo(text) !== null;
const isCurrency = (text: string): boolean => /^\D{1,4}$/.test(text) && readCurrency(text) !== null;
const isShort = (text: string): boolean => text.length <= MAX_NAME_LENGTH;
const isOneLine = (text: string): boolean => text.length <= MAX_LINE_LENGTH && !/[\n<]/.test(text);
const isPlace = (text: string): boolean => isShort(text) && hiresFromIn(text, { townsCount: true }) !== null;

/** In the order in which they take a column. */
const SIGNS: Sign[] = [
  {
    field: 'description',
    hint: /\b(?:\w*desc\w*|contents?|body)\b/,
    holds: (text) => text.length > LEAST_TEXT_LENGTH && text.includes(' ') && !/^[[{]/.test(text),
    isClear: true,
    least: 0.5,
  },
  {
    field: 'applyUrl',
    hint: /\b(?:source )?(?:url|uri|(?:perma)?link|href|landing page)(?: source)?\b/,
    holds: isJobLink,
    isClear: true,
  },
  // Beside another link, this one leads to the board where the job was found.
  { field: 'applyUrl', hint: /^original (?:url|link)$/, holds: isJobLink },
  { field: 'applyUrl', hint: /^(?:indeed|remoteok|absolute|hosted|webpage) url$/, holds: isJobLink },
  { field: 'applyUrl', hint: /^first option$/, holds: isJobLink },
  { field: 'status', hint: /^is (?:closed|expired)$/, holds: isFlag },
  {
    field: 'title',
    holds: (text) => isShort(text) && !isLink(text) && isRole(text),
    isClear: true,
    least: 0.6,
  },
  {
    field: 'workplace',
    hint: /\b(?:remote|\w*work\w*|location|policy|types?|travail|trabajo|trabalho)\b/,
    holds: (text, words) =>
      isOnlyWorkplace(text.replace(/^\['(.*)'\]$/, '$1')) ||
      (isFlag(text) && /\bremote(?: (?:allowed|derived|flag|job|location|ok))?$/.test(words)),
    isClear: true,
    least: 0.6,
  },
  {
    field: 'hiresFrom',
    hint: /\b(?:applicant|candidate|eligible|allowed) (?:locations?|countr\w+|regions?)$|\blocation (?:requirement|restriction)s?|^eligibility$/,
    holds: isPlace,
  },
  { field: 'hiresFrom', holds: (text) => cardIn(text) !== undefined },
  // We Work Remotely's regions name themselves: "USA Only".
  { field: 'hiresFrom', holds: (text) => / Only$|^Anywhere in the World$/.test(text) && isPlace(text) },
  {
    field: 'location',
    hint: /\b(?:locations?|address|place|city|cities|town|geo)\b/,
    holds: (text) => isPlace(text) || isOnlyWorkplace(text),
    isClear: true,
    least: 0.4,
  },
  { field: 'location', hint: /^(?:district|distrito)$/, holds: isPlace, least: 0.4 },
  {
    field: 'country',
    hint: /\bcountr(?:y|ies)\b/,
    holds: (text) => isShort(text) && hiresFromIn(text, { codesAreCountries: true })?.length === 1,
  },
  {
    field: 'employmentType',
    hint: /\b(?:type|types|time|schedule|hours|pattern|employment|contract)\b/,
    holds: (text) => text.length < 40 && employmentTypeIn(text) !== null,
    isClear: true,
  },
  {
    field: 'salary',
    hint: /\b(?:salary|pay|payment|comp|compensation|wage|rate|income|stipend)\b/,
    holds: (text) => Boolean(parsePay(text)?.currency),
    isClear: true,
    least: 0.5,
  },
  // Upwork's cells name themselves, and stand among those of jobs without a rate.
  {
    field: 'salary',
    holds: (text) => UPWORK_RATE.test(text),
    least: 0.1,
  },
  {
    field: 'salaryPeriod',
    hint: /\b(?:salary|pay|compensation)\b/,
    holds: (text) => /^\D{1,12}$/.test(text) && readPeriod(text) !== null,
  },
  {
    field: 'salaryCurrency',
    hint: /\b(?:currency|salary(?: rate)?)\b/,
    holds: isCurrency,
  },
];

/** Columns of these fields can be told to be wrong, as `Remote location` is where it holds "false". */
const CHECKED: Partial<Record<ImportField, (text: string, words: string) => boolean>> = {
  hiresFrom: (text) => !isFlag(text),
  salary: (text) => !/^(?:true|false)$/i.test(text) && !isCurrency(text),
  location: (text) => !/^(?:true|false|\d\d?)$/i.test(text),
  employmentType: (text, words) =>
    !/^(?:listing )?type$/.test(words) || employmentTypeIn(text) !== null || workplaceIn(text) !== null,
  workplace: (text, words) => !/^\d$/.test(text) || !/\btype\b/.test(words),
};

/** "Area" may head a town in the place of a department, and "Work place" a town or a country in that of "remote". */
function holdsPlaceInstead(text: string, words: string): boolean {
  if (!/^(?:area|work ?place)$/.test(words) || !isPlace(text) || workplaceIn(text)) return false;
  return words !== 'area' || hiresFromIn(text) === null;
}

function shareOf({ values, words }: Column, holds: Sign['holds']): number {
  return values.filter((text) => holds(text, words)).length / (values.length || 1);
}

/** Lever's name for a job's title, which other careers sites have taken over. */
function isTitleUnderText(column: Column): boolean {
  const { holder, words, values } = column;
  return !holder && words === 'text' && values.every(isOneLine) && shareOf(column, isRole) > 0.5;
}

function hintsAt(hint: RegExp, { holder, words }: Column): boolean {
  const others = words.split(hint).flatMap((rest) => rest.split(' '));
  return (
    hint.test(words) && !OTHER_HOLDER.test(holder) && others.every((word) => !word || PLAIN_WORDS.has(word))
  );
}

/** Whether the fields that are mapped leave no room for this one. */
function isCovered(field: ImportField, mapping: Mapping): boolean {
  const has = (...fields: Mapping): boolean => fields.some((one) => mapping.includes(one));
  if (field === 'location') return has('location', 'city', 'state');
  // On its own, a country would be taken as where the job hires from.
  if (field === 'country') return has('country') || !has(...PLACE_FIELDS);
  if (field === 'salary') return has(...AMOUNT_FIELDS);
  if (field.startsWith('salary')) return has(field) || !has(...AMOUNT_FIELDS);
  return has(field);
}

/**
 * Completes the mapping that the headers gave with the columns that are known by their values. `samples` holds each
 * column's first values, and a table without headers has none.
 */
export function withContents(named: Mapping, samples: string[][], headers?: string[]): Mapping {
  const columns = samples.map((values, index): Column => {
    const path = (headers?.[index] ?? '').slice(-100).split('.');
    const words = wordsOfName(path.pop() ?? '');
    return { holder: path.join(), words, values };
  });
  const mapping = named.map((field, index) => {
    const [column, isRight] = [columns[index], field && CHECKED[field]];
    return column?.values.length && isRight && shareOf(column, isRight) === 0 ? null : field;
  });
  const ofPlaces = columns.findIndex((column) => !column.holder && shareOf(column, holdsPlaceInstead) > FEW);
  if (ofPlaces >= 0 && !isCovered('location', mapping)) mapping[ofPlaces] = 'location';
  // hh.ru's `url` leads into its API. A job without an id is known by its link, which must then stay.
  const [ofApi, ofPage] = [mapping.indexOf('applyUrl'), headers?.indexOf('alternate_url') ?? -1];
  if (samples[ofPage]?.length && mapping.includes('id') && samples[ofApi]?.[0]?.startsWith('https://api.hh.'))
    [mapping[ofApi], mapping[ofPage]] = [null, 'applyUrl'];
  // A scraper may have saved each row several times.
  const jobCount = Math.max(...samples.map((values) => new Set(values).size));
  for (const { field, hint, holds, isClear, least = MOST } of SIGNS) {
    if (isCovered(field, mapping)) continue;
    // The first that fits is taken, which stays the same column when the rows change.
    const found = columns.findIndex((column, index) => {
      if (mapping[index] || !(headers ? !hint || hintsAt(hint, column) : isClear)) return false;
      // Every job has a link and a text of its own.
      const isOwn =
        !['applyUrl', 'description'].includes(field) ||
        new Set(column.values).size > Math.min(column.values.length, jobCount) / 2;
      return isOwn && shareOf(column, holds) >= least;
    });
    if (found >= 0) mapping[found] = field;
  }
  const ofText = mapping.includes('title') ? -1 : columns.findIndex(isTitleUnderText);
  if (ofText >= 0) mapping[ofText] = 'title';
  return mapping;
}

/** Whether a table's first row is a job like those below it, and no header. */
export function isJobRow(cells: string[], samplesBelow: string[][]): boolean {
  const unnamed = cells.map(() => null);
  const title = cells[withContents(unnamed, samplesBelow).indexOf('title')];
  return cells.some(isLink) || (title !== undefined && isRole(title));
}
