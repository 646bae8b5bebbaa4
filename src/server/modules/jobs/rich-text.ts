import { Parser } from 'htmlparser2';
import sanitizeHtml from 'sanitize-html';
import {
  RICH_TEXT_TAGS,
  type RichTextElement,
  type RichTextNode,
  type RichTextTag,
} from '../../../core/contract/rich-text.js';
import { depthWatcher } from '../../platform/html-depth.js';
import { escapeHtml, escapeText } from '../../platform/html.js';

const MAX_DEPTH = 40;
/** Up to this length, no nesting can make parsing slow. */
const ALWAYS_QUICK_LENGTH = 15_000;
const BLOCKS: ReadonlySet<string> = new Set([
  'p',
  'div',
  'hr',
  'h3',
  'h4',
  'ul',
  'ol',
  'blockquote',
  'pre',
  'table',
]);
const HOLDS_NO_TEXT: ReadonlySet<string> = new Set(['ul', 'ol', 'table', 'thead', 'tbody', 'tr']);
const EMPTY_TAGS: ReadonlySet<string> = new Set(['br', 'hr']);

const KEPT_TAGS: Draft['tag'][] = [...RICH_TEXT_TAGS, 'div'];
// The job's title is the page's main heading, so a description's start below it.
const RENAMED_TAGS: Record<string, Draft['tag']> = {
  h1: 'h3',
  h2: 'h3',
  h5: 'h4',
  h6: 'h4',
  b: 'strong',
  i: 'em',
  strike: 's',
  del: 's',
  section: 'div',
  article: 'div',
  dt: 'div',
  dd: 'div',
};
const DRAFT_TAGS: ReadonlyMap<string, Draft['tag']> = new Map([
  ...KEPT_TAGS.map((tag) => [tag, tag] as const),
  ...Object.entries(RENAMED_TAGS),
]);

const SANITIZING: sanitizeHtml.IOptions = {
  allowedTags: KEPT_TAGS,
  allowedAttributes: { a: ['href'] },
  allowedSchemes: ['http', 'https', 'mailto'],
  nonTextTags: ['script', 'style', 'textarea', 'option', 'noscript', 'title', 'template', 'iframe', 'svg'],
  transformTags: RENAMED_TAGS,
};

const INLINE_TAG = String.raw`\/?(?:strong|em|[biua]|br|img)[ \n/>]`;
const BLOCK_TAG = String.raw`\/?(?:p|div|ul|ol|li|h[1-6]|hr)[ \n/>]`;
/** A span that is left open around a block would keep the parser from closing a paragraph or an item. */
const SPAN_TAG = String.raw`span[ \n>][^<]*(?:<${INLINE_TAG}[^<]*){0,9}<\/span>|\/span>`;
/**
 * Any `<` but that of an everyday tag. HTML without one is spared the sanitiser, so `parse` must keep only allowed
 * elements, and `tidy` only safe links.
 */
const BEYOND_PLAIN_MARKUP = new RegExp(`<(?!${INLINE_TAG}|${BLOCK_TAG}|${SPAN_TAG})`);

const LINE = String.raw`(?=[^\s<])[^<>&]*(?:&(?:amp|lt|gt);[^<>&]*)*`;
/** Paragraphs and lists of bare lines, as plain text becomes. Tidying would return them as they are. */
const TIDY = new RegExp(`^(?:<p>${LINE}(?:<br>${LINE})*</p>|<ul>(?:<li>${LINE}</li>)+</ul>)*$`);

/** A `div` exists only on the way: it becomes a paragraph, or gives way to the blocks in it. */
interface Draft {
  tag: RichTextTag | 'div';
  href?: string;
  children: (Draft | string)[];
}

function parse(html: string): Draft['children'] {
  const root: Draft = { tag: 'div', children: [] };
  const open = [root];
  const current = (): Draft => open.at(-1) ?? root;
  new Parser({
    onopentag(name, { href }) {
      const tag = DRAFT_TAGS.get(name);
      if (!tag) return;
      // Past this depth the text is kept and its markup dropped, so that no walk overflows the stack.
      if (open.length > MAX_DEPTH) return void open.push(current());
      const element: Draft = { tag, ...(href && { href }), children: [] };
      current().children.push(element);
      open.push(element);
    },
    onclosetag: (name) => DRAFT_TAGS.has(name) && open.pop(),
    ontext(text) {
      const { children } = current();
      const last = children.at(-1);
      if (typeof last === 'string') children[children.length - 1] = last + text;
      else children.push(text);
    },
  }).end(html);
  return root.children;
}

function isBlock(node: RichTextNode): boolean {
  return typeof node !== 'string' && BLOCKS.has(node.tag);
}

function isOneOf<Tag extends RichTextTag>(
  node: RichTextNode,
  ...tags: Tag[]
): node is RichTextElement & { tag: Tag } {
  return typeof node !== 'string' && tags.some((tag) => tag === node.tag);
}

function hasText(node: RichTextNode): boolean {
  return typeof node === 'string' ? node.trim() !== '' : node.children.some(hasText);
}

/** Wraps each run of loose text in a paragraph, and of loose items in a list. */
function asBlocks(nodes: RichTextNode[]): RichTextNode[] {
  const blocks: RichTextElement[] = [];
  let run = null as RichTextElement | null;
  for (const node of nodes) {
    if (typeof node !== 'string' && isBlock(node)) {
      blocks.push(node);
      run = null;
    } else if (hasText(node) || run?.tag === 'p') {
      const tag = isOneOf(node, 'li') ? 'ul' : 'p';
      if (run?.tag !== tag) blocks.push((run = { tag, children: [] }));
      run.children.push(node);
    }
  }
  return blocks;
}

/** A list may hold only items. One inside it joins the item before, and anything else parts it in two. */
function asLists(tag: 'ul' | 'ol', nodes: RichTextNode[]): RichTextNode[] {
  const parts: RichTextNode[] = [];
  let items: RichTextElement[] = [];
  for (const node of nodes) {
    const before = items.at(-1);
    if (isOneOf(node, 'li')) {
      if (!before) parts.push({ tag, children: items });
      items.push(node);
    } else if (before && isOneOf(node, 'ul', 'ol')) {
      before.children.push(node);
    } else if (!before || hasText(node)) {
      parts.push(node);
      items = [];
    }
  }
  return asBlocks(parts);
}

/** A loop, as `flatMap` takes several times as long. */
function tidyEach(nodes: Draft['children'], dropsSpaces = false): RichTextNode[] {
  const tidied: RichTextNode[] = [];
  for (const node of nodes)
    for (const one of typeof node === 'string' ? [node] : tidy(node))
      if (!dropsSpaces || typeof one !== 'string' || hasText(one)) tidied.push(one);
  return tidied;
}

function tidy(node: Draft): RichTextNode[] {
  const { tag, href } = node;
  if (tag === 'br' || tag === 'hr') return [{ tag, children: [] }];

  const inner = tidyEach(node.children, HOLDS_NO_TEXT.has(tag));
  if (tag === 'ul' || tag === 'ol') return asLists(tag, inner);
  if (tag === 'div' || tag === 'p') return asBlocks(inner);
  const children = inner.some((child) => isOneOf(child, 'li')) ? asBlocks(inner) : inner;
  // Another scheme could run a script, and a relative link would point into the partner's site.
  if (tag === 'a') return href && /^(https?:\/\/|mailto:)/i.test(href) ? [{ tag, href, children }] : children;
  if (children.some(hasText) || tag === 'td' || tag === 'th') return [{ tag, children }];
  return BLOCKS.has(tag) || tag === 'li' ? [] : children;
}

function serialize(node: RichTextNode): string {
  if (typeof node === 'string') return escapeText(node);
  if (EMPTY_TAGS.has(node.tag)) return `<${node.tag}>`;
  const link = node.href ? ` href="${escapeHtml(node.href)}"` : '';
  return `<${node.tag}${link}>${node.children.map(serialize).join('')}</${node.tag}>`;
}

/** Keeps the text and its line breaks. */
function withoutNesting(html: string): string {
  return html
    .replace(/<\/?[a-z][^<>]*>/gi, (tag) => (/^<(?:p|div|br|li|h\d)\b/i.test(tag) ? '\0' : ''))
    .replaceAll('<', '&lt;')
    .replace(/\0+/g, (_breaks, at: number) => (at > 0 ? '<br>' : ''));
}

/** Any HTML, reduced to the elements that a description may hold. It is empty where no text is left. */
export function cleanRichText(html: string): string {
  if (TIDY.test(html)) return html;
  if (html.length > ALWAYS_QUICK_LENGTH && depthWatcher()(html)) return cleanRichText(withoutNesting(html));
  const allowed = BEYOND_PLAIN_MARKUP.test(html) ? sanitizeHtml(html, SANITIZING) : html;
  const nodes = asBlocks(tidyEach(parse(allowed)));
  return nodes.some(hasText) ? nodes.map(serialize).join('') : '';
}

/** The tree of HTML that `cleanRichText` made. */
export function richTextNodes(cleanHtml: string): RichTextNode[] {
  return parse(cleanHtml) as RichTextNode[];
}

/** The words of HTML that `cleanRichText` made, a block to a line. Such HTML is regular enough to need no parser. */
export function plainTextOf(cleanHtml: string): string {
  return cleanHtml
    .replace(/<\/?(?:strong|em|u|s|a|code)(?: [^>]*)?>/g, '')
    .replace(/<[^>]*>/g, '\n')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&')
    .replace(/\n\s+/g, '\n')
    .trim();
}

/** In HTML a line break is only a space, and may stand inside a phrase. */
export function proseOf(cleanHtml: string): string {
  return plainTextOf(cleanHtml.replaceAll('\n', ' '));
}
