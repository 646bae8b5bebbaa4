import type { ReactElement } from 'react';
import { css } from '../styles/css.js';
import { color, space } from '../styles/tokens.js';

export const lockupClass: string = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(2),
  color: color.text,
  fontSize: '1.2em',
  fontWeight: 700,
  letterSpacing: '-.02em',
  textDecoration: 'none',
  lineHeight: 1.15,
  overflowWrap: 'anywhere',
  '& :is(img,svg)': {
    flex: 'none',
    height: '28px',
    minWidth: '28px',
    maxWidth: '96px',
    objectFit: 'contain',
  },
  '& rect': { fill: color.accent },
  '& path': { stroke: color.onAccent },
  '& circle': { fill: color.onAccent },
});

/** The operator's logo, or Farhire's. It stands beside the name, in a link with `lockupClass`. */
export function SiteMark({ url }: { url?: string | null }): ReactElement {
  if (url) return <img src={url} alt="" />;
  return (
    <svg viewBox="0 0 32 32" width="28" height="28" aria-hidden>
      <rect width="32" height="32" rx="8" />
      <path d="M11 24V13a5 5 0 0 1 5-5h1M11 16h7" fill="none" strokeWidth="3" strokeLinecap="round" />
      <circle cx="23" cy="8" r="2.2" />
    </svg>
  );
}
