/** The only elements that a description may hold. */
export const RICH_TEXT_TAGS = [
  'p',
  'br',
  'hr',
  'h3',
  'h4',
  'ul',
  'ol',
  'li',
  'strong',
  'em',
  'u',
  's',
  'a',
  'blockquote',
  'pre',
  'code',
  'table',
  'thead',
  'tbody',
  'tr',
  'th',
  'td',
] as const;

export type RichTextTag = (typeof RICH_TEXT_TAGS)[number];

export interface RichTextElement {
  tag: RichTextTag;
  href?: string;
  children: RichTextNode[];
}

/** Components draw this tree, because `innerHTML` throws on a page that requires Trusted Types. */
export type RichTextNode = string | RichTextElement;
