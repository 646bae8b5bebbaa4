import type { ReactElement, ReactNode } from 'react';
import { css, cx } from '../styles/css.js';
import { color, fontSize, space, tint } from '../styles/tokens.js';

export type Tone = 'neutral' | 'accent' | 'warning' | 'danger';

/** Text in a tone's colour, on a thin wash of it. */
export function toneClass(tone: Tone): string {
  const ink = tone === 'neutral' ? color.muted : color[tone];
  return css({ color: ink, background: tint(ink) });
}

const pill = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(1),
  padding: space(0.25, 2),
  borderRadius: '1em',
  fontSize: fontSize.small,
  fontWeight: 500,
});

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return <span className={cx(pill, toneClass(tone))}>{children}</span>;
}
