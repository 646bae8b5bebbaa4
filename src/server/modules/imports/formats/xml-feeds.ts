import { digest } from '../identity.js';
import { type PageRequest, type Posting, type Reading, quoted, unreadable } from '../posting.js';
import type { TextFile } from '../sources/decode.js';
import { flagsIn } from '../values/flags.js';
import { workplaceIn } from '../values/workplace.js';
import { companyFinder, type FeedItem } from './feed-companies.js';
import { mappingOf } from './headers.js';
import { joined } from './loose-json.js';
import { recordReader } from './record.js';
import { withQuery } from './systems/system.js';
import { type XmlField, xmlRecords } from './xml-records.js';
import { textsOf } from './xml-texts.js';

const RECORD_NAMES = { rss: ['item'], atom: ['entry'], indeed: ['job', 'vacancy', 'position'] };
const SAMPLE_SIZE = 30;
const MOST_NAMED = 100;
/** Teamtailor's RSS names no next page. One with this many jobs may have one. */
const TEAMTAILOR_PAGE = 100;

const READ_OTHERWISE = /^(?:category|hybrid)$/;

type FeedFormat = keyof typeof RECORD_NAMES;
type ReadItem = FeedItem & { unread?: string[] };

function itemReader(format: FeedFormat): (fields: XmlField[]) => ReadItem {
  let known = { signature: '', read: recordReader([], []), unread: [] as string[] };
  return (fields) => {
    const texts = textsOf(fields, format === 'atom');
    const names = [...texts.keys()];
    if (known.signature !== names.join()) {
      const mapping = mappingOf(names);
      const unread = names.filter((name, index) => !mapping[index] && !READ_OTHERWISE.test(name));
      known = { signature: names.join(), read: recordReader(names, mapping), unread };
    }
    const values = known.read([...texts.values()]);
    const author = texts.get('creator') ?? texts.get('author');
    // Recruitee's feed has a flag for each workplace.
    if (texts.get('hybrid') === 'true' && values.workplace !== 'true') values.workplace = 'hybrid';
    // In RSS a category is a tag, and in an Indeed-style feed it is the job's department.
    if (format === 'indeed')
      return { values: { department: texts.get('category'), ...values }, author, unread: known.unread };
    const permalink =
      /^https?:/.test(values.id ?? '') && fields.every(({ attributes }) => attributes.isPermaLink !== 'false')
        ? values.id
        : undefined;
    values.applyUrl ??= permalink;
    if (!values.city) values.location ??= texts.get('region');
    // We Work Remotely says "Anywhere in the World" even where it lists the countries, each with its flag.
    if (texts.has('region')) values.hiresFrom = joined(flagsIn(values.country ?? '')) ?? values.hiresFrom;
    return { values, author };
  };
}

function formatOf(root: string, head: string): FeedFormat {
  // Some feeds of jobs borrow their root from RSS or Atom.
  if (/<job[\s>]/i.test(head) && !/<(?:item|entry)[\s>]/i.test(head)) return 'indeed';
  if (/^(?:rss|rdf)$/i.test(root)) return 'rss';
  return root.toLowerCase() === 'feed' ? 'atom' : 'indeed';
}

export async function openXml(file: TextFile, root: string): Promise<Reading> {
  const format = formatOf(root, file.head);
  // A table that was saved as XML has `<row>`, and its `<Position>` is a column.
  const first = /<(?:\w+:)?(?:job|vacancy|position|(row|record|item|offer|listing))[\s>]/i.exec(
    file.head,
  )?.[1];
  const row = format === 'indeed' && !/<(?:\w+:)?(?:job|vacancy)[\s>]/i.test(file.head) ? first : undefined;
  const isRecord = (name: string): boolean =>
    (row ? [row.toLowerCase()] : RECORD_NAMES[format]).includes(name);
  const read = itemReader(format);
  const [around, sample] = [new Map<string, string>(), [] as ReadItem[]];
  for await (const fields of xmlRecords(file, isRecord, around))
    if (sample.push(read(fields)) === SAMPLE_SIZE) break;
  if (format === 'indeed' && sample.length === 0 && !/^(?:source|jobs)$/i.test(root))
    throw unreadable(`This XML (<${root}>) is not RSS, Atom or a feed of <job> elements.`);

  const isTeamtailor = /xmlns:\w+="https:\/\/teamtailor\.com\//.test(file.head);
  const companyOf = isTeamtailor
    ? () => ({ companyName: around.get('title') })
    : companyFinder(format === 'indeed' ? [] : sample);
  // A board of remote jobs doesn't repeat that in each of them.
  const isAllRemote =
    /\bremote(?:ly)?\b(?! sensing).{0,40}\bjobs\b/i.test(around.get('title') ?? '') &&
    workplaceIn(around.get('title') ?? '') === 'remote';
  const home = around.get('publisherurl') ?? around.get('link') ?? '';
  const publisher = URL.canParse(home)
    ? new URL(home).host.replace(/^www\./, '')
    : (around.get('publisher') ?? around.get('title') ?? '');

  async function* postings(): AsyncGenerator<Posting> {
    let row = 0;
    for await (const fields of xmlRecords(file, isRecord)) {
      const item = read(fields);
      yield {
        row: ++row,
        ...item.values,
        ...companyOf(item),
        ...(isAllRemote && { usualWorkplace: 'remote' }),
      };
    }
  }

  async function nextPage(current: PageRequest): Promise<PageRequest | undefined> {
    // The link may stand after the last job.
    let count = 0;
    for await (const fields of xmlRecords(file, isRecord, around)) if (fields) count++;
    const url = around.get('next');
    if (url) return { url };
    const offset = Number(new URL(current.url).searchParams.get('offset')) + count;
    return isTeamtailor && count >= TEAMTAILOR_PAGE ? withQuery(current.url, { offset }) : undefined;
  }
  const unread = [...new Set(sample.flatMap((item) => item.unread ?? []))].slice(0, MOST_NAMED);
  const warnings =
    unread.length > 0 ? [`These elements are not read: ${unread.map(quoted).join(', ')}.`] : [];
  return { format, source: `feed:${digest(publisher)}`, warnings, postings, nextPage };
}
