import { digest } from '../identity.js';
import { type Posting, type PostingValues, type Reading, unreadable } from '../posting.js';
import type { TextFile } from '../sources/decode.js';
import { plainTextHtml } from '../values/description.js';
import { workplaceIn } from '../values/workplace.js';
import { mappingOf } from './headers.js';
import { joined } from './loose-json.js';
import { recordReader } from './record.js';
import { type XmlField, xmlRecords } from './xml-records.js';

const RECORD_NAMES = { rss: ['item'], atom: ['entry'], indeed: ['job', 'vacancy', 'position'] };
const SAMPLE_SIZE = 30;
const ROLE =
  /\b(?:engineer|developer|manager|designer|analyst|lead|director|specialist|intern|hiring|job|urgent|new|remote|senior|junior)\b/i;
/** Feeds without a company element put it in the title. */
const TITLE_FORMS = [
  /^(?<companyName>.{1,80}?): (?<title>.+)$/s,
  /^(?<title>.{1,200}) (?:at|@) (?<companyName>.{1,80})$/s,
];

type FeedFormat = keyof typeof RECORD_NAMES;

function textOf({ name, attributes, text, markup }: XmlField, format: FeedFormat): string {
  if (/description|content|encoded|summary/.test(name)) {
    const isPlain = format === 'atom' && attributes.type === 'text';
    return markup ?? (isPlain ? plainTextHtml(text) : text);
  }
  if (attributes.type === 'html') return text.replace(/<[^<>]*>/g, '');
  if (name === 'link' && attributes.href)
    return (attributes.rel ?? 'alternate') === 'alternate' ? attributes.href : '';
  return markup === null ? text : (joined(text.split('\n'), name === 'title' ? ' ' : ', ') ?? '');
}

function itemReader(format: FeedFormat): (fields: XmlField[]) => PostingValues {
  let known = { signature: '', read: recordReader([], []) };
  return (fields) => {
    const texts = new Map<string, string>();
    for (const field of fields.filter(({ prefix }) => prefix !== 'media')) {
      const text = textOf(field, format).trim();
      const earlier = texts.get(field.name);
      if (text && !earlier) texts.set(field.name, text);
      else if (text && /^(?:location|region|skill)$/.test(field.name))
        texts.set(field.name, `${earlier} | ${text}`);
    }
    // The whole text outranks a teaser, whatever they are called.
    if (texts.has('encoded')) texts.delete('description');
    const names = [...texts.keys()];
    if (known.signature !== names.join())
      known = { signature: names.join(), read: recordReader(names, mappingOf(names)) };
    const values = known.read([...texts.values()]);
    if (format === 'indeed') return values;
    const permalink =
      /^https?:/.test(values.id ?? '') && fields.every(({ attributes }) => attributes.isPermaLink !== 'false')
        ? values.id
        : undefined;
    return {
      ...values,
      applyUrl: values.applyUrl ?? permalink,
      location: values.location ?? (values.city ? undefined : texts.get('region')),
    };
  };
}

/** A form counts only when nearly every title has it, so that one "Engineer: Payments" loses nothing. */
function titleFormOf(sample: PostingValues[]): RegExp | undefined {
  const titles = sample.flatMap(({ title, companyName }) => (title && !companyName ? title : []));
  return TITLE_FORMS.find((form) => {
    const fitting = titles.filter((title) => !ROLE.test(form.exec(title)?.groups?.companyName ?? 'job'));
    return titles.length > 0 && fitting.length >= 0.7 * titles.length;
  });
}

function formatOf(root: string): FeedFormat {
  if (/^(?:rss|rdf)$/i.test(root)) return 'rss';
  return root.toLowerCase() === 'feed' ? 'atom' : 'indeed';
}

export async function openXml(file: TextFile, root: string): Promise<Reading> {
  const format = formatOf(root);
  const isRecord = (name: string): boolean => RECORD_NAMES[format].includes(name);
  const read = itemReader(format);
  const [around, sample] = [new Map<string, string>(), [] as PostingValues[]];
  for await (const fields of xmlRecords(file, isRecord, around))
    if (sample.push(read(fields)) === SAMPLE_SIZE) break;
  if (format === 'indeed' && sample.length === 0 && !/^(?:source|jobs)$/i.test(root))
    throw unreadable(`This XML (<${root}>) is not RSS, Atom or a feed of <job> elements.`);

  const titleForm = format === 'indeed' ? undefined : titleFormOf(sample);
  // A board of remote jobs doesn't repeat that in each of them.
  const isAllRemote =
    /\bremote\b.{0,40}\bjobs\b/i.test(around.get('title') ?? '') &&
    workplaceIn(around.get('title') ?? '') === 'remote';
  const home = around.get('publisherurl') ?? around.get('link') ?? '';
  const publisher = URL.canParse(home)
    ? new URL(home).host.replace(/^www\./, '')
    : (around.get('publisher') ?? around.get('title') ?? '');

  async function* postings(): AsyncGenerator<Posting> {
    let row = 0;
    for await (const fields of xmlRecords(file, isRecord)) {
      const values = read(fields);
      const split = values.companyName ? undefined : titleForm?.exec(values.title ?? '')?.groups;
      yield { row: ++row, ...values, ...split, ...(isAllRemote && { usualWorkplace: 'remote' }) };
    }
  }
  return { format, source: `feed:${digest(publisher)}`, postings };
}
