import { Parser } from 'htmlparser2';
import { escapeHtml } from '../../../platform/html.js';
import type { Refusal } from '../../../refusal.js';
import { unreadable } from '../posting.js';
import type { TextFile } from '../sources/decode.js';

const MAX_DEPTH = 200;

/** An element within a field that has text of its own. */
export interface XmlLeaf {
  name: string;
  text: string;
  /** The same object for siblings. */
  parent: object;
}

/** A child of a record, such as its `<title>`. */
export interface XmlField {
  /** In lower case, without its prefix. */
  name: string;
  prefix: string;
  attributes: Record<string, string>;
  text: string;
  /** Its content as markup, where it has elements of its own. */
  markup: string | null;
  leaves: XmlLeaf[];
}

export function declaresEntities(): Refusal {
  return unreadable(
    'The XML declares entities of its own (<!ENTITY>), which could expand without limit. Remove its DOCTYPE.',
  );
}

function fieldOf(tag: string, attributes: Record<string, string>): XmlField {
  const [name = '', prefix = ''] = tag.toLowerCase().split(':').reverse();
  return { name, prefix, attributes, text: '', markup: null, leaves: [] };
}

/** Adds to `records` each element that `isRecord`, and to `around` what describes the feed. It expands no entity. */
function recordParser(
  isRecord: (name: string) => boolean,
  records: XmlField[][],
  around: Map<string, string>,
): Parser {
  const open: { field: XmlField; hasContent: boolean }[] = [];
  let record: { depth: number; fields: XmlField[]; markup: string } | null = null;
  let [count, isInCdata] = [0, false];

  return new Parser(
    {
      onprocessinginstruction(_name, text) {
        if (text.includes('!ENTITY')) throw declaresEntities();
      },
      oncdatastart: () => (isInCdata = true),
      oncdataend: () => (isInCdata = false),
      onopentag(tag, attributes) {
        const [field, parent] = [fieldOf(tag, attributes), open.at(-1)];
        if (parent) parent.hasContent = true;
        if (open.push({ field, hasContent: false }) > MAX_DEPTH)
          throw unreadable(`The XML is nested more than ${MAX_DEPTH} deep.`);
        if (!record) record = isRecord(field.name) ? { depth: open.length, fields: [], markup: '' } : null;
        else if (open.length === record.depth + 1) record.markup = '';
        else
          record.markup += `<${field.name}${attributes.href ? ` href="${escapeHtml(attributes.href)}"` : ''}>`;
      },
      ontext(text) {
        const [inner, owner] = [open.at(-1), record ? open[record.depth] : open.at(-1)];
        if (inner) inner.hasContent = true;
        if (owner && (record || count === 0)) owner.field.text += text;
        if (record && inner && inner !== owner) inner.field.text += text;
        if (record) record.markup += isInCdata ? text : escapeHtml(text);
      },
      onclosetag(_tag, isImplied) {
        const closed = open.pop();
        if (!closed) return;
        const { field, hasContent } = closed;
        const level = record ? open.length - record.depth : -1;
        // HTML that was pasted into a field may leave tags open. The feed's own elements may not.
        if (isImplied && hasContent && level <= 0)
          throw unreadable(
            `The XML is broken ${record ? `in job ${count + 1}` : `after job ${count}`}: <${field.name}> is never closed. Its closing tag is missing, or the file is cut off.`,
          );
        if (!record) {
          const { rel, href } = field.attributes;
          if (field.name === 'link' && rel === 'next' && href) around.set('next', href);
          if (count === 0 && !around.has(field.name))
            around.set(field.name, field.text.trim() || (field.attributes.href ?? ''));
        } else if (level > 0) {
          const [owner, parent] = [open[record.depth]?.field, open.at(-1)?.field];
          const text = field.text.trim();
          if (parent && text) owner?.leaves.push({ name: field.name, text, parent });
          if (field.name !== 'br') record.markup += `</${field.name}>`;
          if (owner) Object.assign(owner, { markup: '', text: `${owner.text}\n` });
        } else if (level === 0) {
          record.fields.push({ ...field, markup: field.markup === null ? null : record.markup });
        } else {
          records.push(record.fields);
          [record, count] = [null, count + 1];
        }
      },
    },
    { xmlMode: true },
  );
}

/** Streams the records of a feed. `around` is filled with the texts that stand before the first. */
export async function* xmlRecords(
  file: TextFile,
  isRecord: (name: string) => boolean,
  around = new Map<string, string>(),
): AsyncGenerator<XmlField[]> {
  const records: XmlField[][] = [];
  const parser = recordParser(isRecord, records, around);
  for await (const chunk of file.chunks()) {
    parser.write(chunk);
    yield* records.splice(0);
  }
  parser.end();
  yield* records;
}
