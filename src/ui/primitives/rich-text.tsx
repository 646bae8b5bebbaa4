import { createElement, type ReactElement, type ReactNode } from 'react';
import type { RichTextNode } from '../../core/contract/rich-text.js';
import { css } from '../styles/css.js';
import { color, hairline, radius, space } from '../styles/tokens.js';

/** The look of running text. The description's editor shares it. */
export const proseClass: string = css({
  lineHeight: 1.6,
  '& :is(p,ul,ol,blockquote,pre,table)': { margin: '0 0 .8em' },
  '& :is(h2,h3,h4)': { margin: '1.4em 0 .4em' },
  '& h3': { fontSize: '1.07em' },
  '&>:first-child': { marginTop: 0 },
  '& ul': { listStyle: 'disc', paddingLeft: '1.4em' },
  '& ol': { listStyle: 'decimal', paddingLeft: '1.4em' },
  '& :is(li,li>p)': { margin: '0 0 .25em' },
  '& blockquote': { paddingLeft: space(4), borderLeft: `3px solid ${color.border}`, color: color.muted },
  '& pre': { padding: space(3), borderRadius: radius, background: color.subtle, whiteSpace: 'pre-wrap' },
  '& hr': { margin: '1.2em 0', border: 0, borderTop: hairline },
  '& table': { borderCollapse: 'collapse', overflowWrap: 'anywhere' },
  '& :is(td,th)': { padding: space(1, 2), border: hairline, textAlign: 'start' },
});

function draw(node: RichTextNode): ReactNode {
  if (typeof node === 'string') return node;
  const link = node.href
    ? { href: node.href, target: '_blank', rel: 'noopener noreferrer nofollow ugc' }
    : null;
  return createElement(node.tag, link, ...node.children.map(draw));
}

export function RichText({ nodes }: { nodes: RichTextNode[] }): ReactElement {
  return createElement(
    'div',
    { className: proseClass, part: 'description', dir: 'auto' },
    ...nodes.map(draw),
  );
}
