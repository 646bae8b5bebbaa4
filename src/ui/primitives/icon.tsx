import type { IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';
import { css } from '../styles/css.js';

const drawing = css({
  flex: 'none',
  verticalAlign: '-.18em',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
});

/** A decorative Lucide icon, sized by the text around it. */
export function Icon({ of, size = '1.1em' }: { of: IconNode; size?: string | number }): ReactElement {
  return (
    <svg className={drawing} viewBox="0 0 24 24" width={size} height={size} aria-hidden>
      {of.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
