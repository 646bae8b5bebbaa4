import { normalize } from '../../../../core/domain/fold-text.js';
import { escapeHtml, escapeText } from '../../../platform/html.js';
import { decodeEntities } from './text.js';

const TAG_NAMES =
  'p|div|br|ul|ol|li|h[1-6]|strong|em|b|i|u|a|span|table|img|font|section|blockquote|pre|script';
// A closing tag, a <br> or <p>, or the styled start of a text that was cut off.
// Prose that merely names a tag ("knows <div> soup") is not markup.
const MARKUP = new RegExp(
  `</(?:${TAG_NAMES})\\s*>|<(?:br|p|li)\\s*/?>|^<(?:p|div|span) [a-z-]+="[^<>]*>`,
  'i',
);
const ESCAPED_MARKUP = new RegExp(`&(?:amp;)?(?:lt|#0?60);(?:/(?:${TAG_NAMES})|(?:br|p) ?/?)&`, 'i');
const BLOCK = /<(?:p|div|br|li|h[1-6]|table|pre)\b/i;
const INLINE_TAG = /<\/?(?:strong|em|b|i|u|a|span|font)(?![a-z\d])[^<>]*>/gi;
const ANY_TAG = /<\/?[a-z][^<>]*>/gi;
const MARKDOWN_BOLD = /(?<![\w*])\*\*([^\s*][^*\n]{0,300})\*\*(?!\*)/;
const MARKDOWN_LINK = /(?<!!)\[([^[\]\n]{1,200})\]\(((?:https?:\/\/|mailto:)[^\s()*]{1,1000})\)/;
/** As in `$25\.00` and `full\-time`. A table's export may double the backslash. */
const MARKDOWN_ESCAPE = /[a-z\d ]\\{1,2}[-.&+][a-z\d ]/;
/** Boards escape their employers' HTML once more, and scrapers write out the line breaks between its blocks. */
const ESCAPED_TWICE = /&amp;(?=(?:amp|nbsp|quot|[lr][sd]quo|[mn]dash|#\d{1,6}|#x[\da-fA-F]{1,5});)/g;
const WRITTEN_BREAKS = /(?<=<\/(?:p|div|ul|ol|li|h[1-6])>)(?:\\n)+/g;
const OTHER_SPACES = ['\t', '\xA0', '\u2009', '\u202F'];
const BULLET = /^(?:[-*–]\s+|[•·●▪◦]\s*)(?=\S)/;

function blockOf(lines: string[]): string {
  let html = '';
  let open = '';
  for (const line of lines) {
    const tag = BULLET.test(line) ? 'ul' : 'p';
    if (tag !== open) html += `${open && `</${open}>`}<${tag}>`;
    else if (tag === 'p') html += '<br>';
    html += tag === 'ul' ? `<li>${line.replace(BULLET, '')}</li>` : line;
    open = tag;
  }
  return open ? `${html}</${open}>` : '';
}

function withBlocks(html: string): string {
  const blocks: string[][] = [[]];
  for (const line of html.split('\n')) {
    const text = line.trim();
    if (text) blocks.at(-1)?.push(text);
    else blocks.push([]);
  }
  return blocks.map(blockOf).join('');
}

export function plainTextHtml(text: string): string {
  return withBlocks(escapeText(text));
}

/** Scrapers save Markdown. Only its bold text, links, headings and escapes would be in a reader's way. */
function markdownHtml(text: string): string {
  const html = escapeHtml(text.replace(/\\{1,2}([-+.#&!_|()[\]])/g, '$1'))
    .replace(new RegExp(MARKDOWN_LINK, 'g'), '<a href="$2">$1</a>')
    .replace(/\\{1,2}\*/g, '&#42;')
    .replace(/\*{4}(?<=\p{L}.{4})(?=:\*\*)/gu, '')
    .replace(/ #{2,4} (\*\*[^*\n]{2,100}\*\*) ?/g, '\n\n$1\n')
    .replace(/^#{1,6} +(?:\*\*)?(.+?)(?:\*\*)?$/gm, '**$1**')
    .replace(new RegExp(MARKDOWN_BOLD, 'g'), '<strong>$1</strong>');
  return withBlocks(html);
}

/** The words of any HTML, a block to a line. */
export function textOfHtml(html: string): string {
  const text = html.replace(INLINE_TAG, '').replace(ANY_TAG, '\n');
  // Four plain searches are several times faster than one pattern.
  return OTHER_SPACES.reduce((spaced, space) => spaced.replaceAll(space, ' '), decodeEntities(text)).replace(
    / {2,}/g,
    ' ',
  );
}

function hasMarkup(text: string): boolean {
  return text.includes('<') && MARKUP.test(text);
}

/** HTML from HTML, from HTML that was escaped once or twice, from Markdown or from plain text. It is not yet sanitised. */
export function descriptionHtml(given: string): string {
  let text = normalize(given.replace(/\r+\n?/g, '\n'));
  for (let pass = 0; pass < 2 && !hasMarkup(text) && text.includes('&') && ESCAPED_MARKUP.test(text); pass++)
    text = decodeEntities(text);
  if (!hasMarkup(text)) {
    const isMarkdown =
      MARKDOWN_BOLD.test(text) ||
      (text.includes('](') && MARKDOWN_LINK.test(text)) ||
      (text.includes('\\') && MARKDOWN_ESCAPE.test(text));
    return (isMarkdown ? markdownHtml : plainTextHtml)(decodeEntities(text));
  }
  if (text.includes('&amp;')) text = text.replace(ESCAPED_TWICE, '&');
  if (text.includes('>\\n')) text = text.replace(WRITTEN_BREAKS, '');
  // Text with a bold word or a link still means its line breaks.
  return BLOCK.test(text) ? text : withBlocks(text);
}
