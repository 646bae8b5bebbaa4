import { decodeHTMLStrict } from 'entities';
import { normalize } from '../../../../core/domain/fold-text.js';
import { folded } from '../../../platform/folded.js';

const UNKNOWN =
  /^(n\/?a|#n\/a|#[a-z0/]+[!?]|n\.a\.|-1(\.0+)?|[-–—?]+|\[\]|null|none|nil|nan|-infinity|undefined|unknown|tb[acd]|\\N|not (specified|stated|available|applicable|disclosed|provided)|unavailable|unspecified|undisclosed|k\. ?a\.|brak danych)$/i;
/** Kept apart, as jobs that were imported with these words are known again by them. */
const OTHER_UNKNOWN =
  /^(?:not mentioned|no location provided|keine angaben?|no (disponible|especificad[oa]|informad[oa])|n[aã]o (informad[oa]|especificad[oa]|divulgad[oa]|dispon[ií]vel)|non (sp[eé]cifi|pr[eé]cis|renseign|communiqu)[eé]e?)$/i;
/** A dash as Remote OK sends it. */
export const DAMAGED_DASH = 'â(?:€[“”])?';
const TAG = /<\/?(?:b|i|u|em|strong|span|p|div|font|a|h[1-6])(?: [^<>]*)?>|<br ?\/?>/gi;
const SENTENCE_END =
  /\n|(?<![A-Z]|\b(?:approx|in[ck]l|(?<=[\n:] ?|(?:von|beträgt) )mind|e\.g|i\.e))[.!?] (?=\p{Lu}|$)/u;
const SENTENCE_REACH = 240;
const MAX_LINE_LENGTH = 1500;
/** Where a word or an amount runs into the next line's first word, which is not the amount's unit. */
const GLUED =
  /(?=[A-Z])(?:(?<=[a-z]{3}[.!:)]?|\b(?:[A-Z]{2,9}|U\.S\.)[).]?(?=[A-Z][a-z]{2}|(?:We|In|At|As) [a-zA-Z]))(?!Script|Hub\b|(?<=Linked)In)|(?<=\d\/[hy]r)(?!USD|CAD|DOE)|(?<=(?:\d{3}|\d\.\d\d)\.?)(?=USA\b|(?!Eur|La[ck]|Min|Max|To\b|On.[Tt]arget|Canadian [Dd]|Canadian(?! \w)|Pesos|Quarter|Per|Ann|Year|Month|Hour)[A-Z][a-z]))/g;
/** Even in a text that kept most of its breaks, these start a line: a label, or whatever runs into a pay's period. */
const GLUED_LABEL =
  /(?:Salary|SALARY|Sal[aá]rio|Compensation|Pay|Day|Hourly|Minimum|Maximum|Location|LOCATION|Team)(?<=(?:[a-z]{3}|ão|\d\d|\))[A-Z][A-Za-zá]{2,11})(?=(?: [A-Za-z]+){0,2}:)|[A-Z](?<=\d(?: USD)?(?: ?\/ ?| per | an? )(?:yr|hr|hour|month|year).)(?![A-Z]{2}(?![A-Z]))/g;
const GLUED_SENTENCES = /[a-z]{2}[.!][A-Z][a-z][^]*?[a-z]{2}[.!][A-Z][a-z]/;

/** Drops what neither database nor XML can hold, and a terminal's colour codes. */
export function storable(text: string): string {
  // Nearly every text is clean, and this test is several times faster than the search below.
  if (!/[^\t\n\r -~\xA0-\uD7FF\uE000-\uFEFE]/.test(text)) return text;
  return text.replace(
    /(?=[^\t\n\r])\p{Cc}\[[\d;]+m|[^\P{Cc}\t\n\r]|\p{Surrogate}|[\uFEFF\uFFFE\uFFFF]/gu,
    '',
  );
}

/** The text, or nothing where it is empty or only says "unknown". */
export function stated(text: string | undefined): string | undefined {
  const trimmed = text?.trim();
  return trimmed && !UNKNOWN.test(trimmed) ? trimmed : undefined;
}

/** The text, or nothing where it says "unknown" in another language or in rarer words. */
export function withoutOtherUnknown(text: string | undefined): string | undefined {
  return OTHER_UNKNOWN.test(text ?? '') ? undefined : text;
}

/** Only entities with their semicolon, so `R&D` and `?a=1&copy=2` stay as they are. */
export function decodeEntities(text: string): string {
  return text.includes('&') ? decodeHTMLStrict(text) : text;
}

export function oneLine(text: string): string {
  return normalize(
    decodeEntities(text)
      .replace(/\u200B/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

/** A name or a title without the markup that a scraper left in it. Feeds often escape these twice. */
export function plainLine(text: string): string {
  // A scraper that cuts off a label may leave its colon.
  const decoded = decodeEntities(text).replace(/^: /, '');
  // A title may name a tag. Only one that is wrapped in it is markup.
  return oneLine(
    /^\s*<\w[^<>]*>/.test(decoded) && /<\/\w+>\s*$/.test(decoded) ? decoded.replace(TAG, ' ') : decoded,
  );
}

/** A scraper may drop a text's line breaks, which glues each line to the next: `$90,000About us`. */
export function withLostBreaks(text: string): string {
  const isOneLine = text.length > 200 && !text.trim().slice(0, MAX_LINE_LENGTH).includes('\n');
  return (isOneLine || GLUED_SENTENCES.test(text) ? text.replace(GLUED, '\n') : text).replace(
    GLUED_LABEL,
    '\n$&',
  );
}

/** The rest of the sentence on each side of a part of a text. */
export function sentenceAround(text: string, start: number, end: number): { before: string; after: string } {
  return {
    before:
      text
        .slice(Math.max(0, start - SENTENCE_REACH), start)
        .split(SENTENCE_END)
        .at(-1) ?? '',
    after: text.slice(end, end + SENTENCE_REACH).split(SENTENCE_END, 1)[0] ?? '',
  };
}

export function compact(text: string): string {
  return folded(text).replaceAll(' ', '');
}

/** A column's or key's name as plain words: `pay.minValue` is `pay min value`. */
export function wordsOfName(name: string): string {
  return folded(name.replace(/(?<=[a-z])(?=[A-Z])|[.'’]/g, ' '));
}
