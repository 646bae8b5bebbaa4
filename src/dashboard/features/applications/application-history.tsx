import type { ReactElement } from 'react';
import type { Application } from '../../../core/contract/schemas/applications.js';
import { css } from '../../../ui/styles/css.js';
import { stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, space } from '../../../ui/styles/tokens.js';
import { quote } from './entry.js';

const EVENTS: Record<Application['history'][number]['event'], string> = {
  applied: 'You applied',
  new: 'Back under review',
  shortlisted: 'You were shortlisted',
  rejected: 'You were not selected',
  accepted: 'You were accepted',
  withdrawn: 'You withdrew',
  closed: 'The job closed without a decision',
};

const timeline = css({
  '& li': { position: 'relative', marginLeft: space(1), padding: space(0, 0, 2.5, 4) },
  '& li:not(:last-child)::before': {
    content: '""',
    position: 'absolute',
    inset: '11px auto -11px 0',
    borderLeft: `2px solid ${color.border}`,
  },
  '& li::after': {
    content: '""',
    position: 'absolute',
    inset: '7px auto auto -3px',
    padding: '4px',
    borderRadius: '50%',
    background: color.muted,
  },
  '& li:last-child': { paddingBottom: 0 },
  '& li:last-child::after': { background: color.accent },
  '& time': { marginLeft: space(1), whiteSpace: 'nowrap' },
});

export function ApplicationHistory({ history }: Pick<Application, 'history'>): ReactElement {
  return (
    <ol className={timeline} aria-label="History">
      {history.map(({ event, at, message, stage }, index) => (
        <li key={index} className={stack(1.5)}>
          <p>
            {stage ? `You moved on to ${stage}` : EVENTS[event]}{' '}
            <time className={caption} dateTime={at}>
              {new Date(at).toLocaleDateString('en', { dateStyle: 'medium' })}
            </time>
          </p>
          {message && (
            <blockquote className={quote} dir="auto">
              {message}
            </blockquote>
          )}
        </li>
      ))}
    </ol>
  );
}
