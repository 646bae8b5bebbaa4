import type { ReactElement } from 'react';
import type { Billing } from '../../../core/contract/schemas/billing.js';
import { ALLOWANCES, limitsOf } from '../../../core/domain/plans.js';
import { css } from '../../../ui/styles/css.js';
import { stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, fontSize, space, tint } from '../../../ui/styles/tokens.js';
import { Section } from '../../components/layout/page.js';
import { ALLOWANCE_NAMES, formatDate } from './words.js';

const figures = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2,minmax(0,1fr))',
  gap: space(4, 6),
  '@media (min-width:1000px)': { gridTemplateColumns: 'repeat(4,minmax(0,1fr))' },
  '&>div': { alignContent: 'space-between' },
  '& dd': { margin: 0 },
  '& b': { fontSize: fontSize.title },
});

const bar = css({
  height: '6px',
  marginTop: space(1),
  overflow: 'hidden',
  borderRadius: '3px',
  background: tint(color.text, 10),
  '&>div': { height: '100%', background: color.accent },
  '&[data-full=true]>div': { background: color.warning },
});

export function Usage({
  billing: { plan, usage, usageResetsAt, freeJobs },
}: {
  billing: Billing;
}): ReactElement {
  return (
    <Section title="Usage">
      <dl className={figures}>
        {ALLOWANCES.map((allowance) => {
          const [used, limit] = [usage[allowance], limitsOf(plan, freeJobs)[allowance]];
          return (
            <div key={allowance} className={stack(0)}>
              <dt className={caption}>{ALLOWANCE_NAMES[allowance].title}</dt>
              <dd>
                <b>{used.toLocaleString('en')}</b>{' '}
                <span className={caption}>{limit === null ? 'with no limit' : `of ${limit}`}</span>
                {limit !== null && (
                  <div className={bar} data-full={used >= limit}>
                    <div style={{ width: `${Math.min(used / limit, 1) * 100}%` }} />
                  </div>
                )}
              </dd>
            </div>
          );
        })}
      </dl>
      <p className={caption}>
        Invites and chats are counted afresh from {formatDate(usageResetsAt)}. Chats with your applicants are
        never counted. Members include open invitations.
      </p>
    </Section>
  );
}
