import { CircleAlert, CircleCheck, Info } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { css, cx } from '../styles/css.js';
import { radius, space } from '../styles/tokens.js';
import { type Tone, toneClass } from './badge.js';
import { Icon } from './icon.js';

const ICONS = { neutral: Info, accent: CircleCheck, warning: CircleAlert, danger: CircleAlert };

const box = css({
  display: 'flex',
  gap: space(2),
  padding: space(2.5, 3),
  borderRadius: radius,
  '&>svg': { marginTop: '.2em' },
  '&>div': { flex: 1, minWidth: 0 },
});

export function Notice({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <div className={cx(box, toneClass(tone))} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon of={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
