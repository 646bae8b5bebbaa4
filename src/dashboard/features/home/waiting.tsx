import { useStore } from '@nanostores/react';
import { ChevronRight } from 'lucide';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { Insights } from '../../../core/contract/schemas/insights.js';
import { MIN_DUE_FOR_REPLY_RATE, replyRateOf } from '../../../core/domain/decisions.js';
import { EMPLOYER_PATHS, stageBoardPath } from '../../../core/domain/paths.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Button } from '../../../ui/primitives/button.js';
import { Icon } from '../../../ui/primitives/icon.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { css } from '../../../ui/styles/css.js';
import { dividedList, row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, space, tint } from '../../../ui/styles/tokens.js';
import { $badges } from '../../app/badges.js';
import { applicantsPath, counted, shortDay } from '../../components/hiring/hiring-words.js';
import { Section } from '../../components/layout/page.js';

const FIRST_SHOWN = 5;

export const linkLine: string = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(3),
  margin: space(0, -2),
  padding: space(2.5, 2),
  color: color.text,
  textDecoration: 'none',
  '&:hover': { background: tint(color.text, 4) },
  '&>div': { flex: 1, minWidth: 0 },
  '& b': { fontWeight: 600 },
});

function replyRateText(replies: Insights['replies']): string {
  const rate = replyRateOf(replies);
  return rate === null
    ? `Your reply rate shows on your jobs once ${MIN_DUE_FOR_REPLY_RATE} applications have come due. So far: ${replies.due}.`
    : `You answered ${rate}% of applicants in time (${replies.answered} of ${replies.due}). Your jobs show this.`;
}

export function Waiting({ insights: { waiting, replies } }: { insights: Insights }): ReactElement {
  const { messages } = useStore($badges);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Section title="Waiting for your answer" description={replyRateText(replies)}>
      {waiting.length === 0 && messages === 0 ? (
        <Notice tone="accent">Nobody is waiting.</Notice>
      ) : (
        <ul className={dividedList}>
          {waiting
            .slice(0, showsAll ? undefined : FIRST_SHOWN)
            .map(({ jobId, title, count, overdue, dueToday, firstReplyBy, inStages }) => (
              <li key={jobId}>
                <Link
                  className={linkLine}
                  to={inStages > 0 ? stageBoardPath(jobId) : applicantsPath(jobId, 'sort=oldest')}
                >
                  <div className={row(1, 'space-between')}>
                    <div>
                      <b>{title}</b>
                      <p className={caption}>
                        {counted(count, 'applicant')} · first reply due {shortDay(firstReplyBy)}
                      </p>
                    </div>
                    <div className={row(1)}>
                      {overdue > 0 && <Badge tone="danger">{overdue} overdue</Badge>}
                      {dueToday > 0 && <Badge tone="warning">{dueToday} due today</Badge>}
                    </div>
                  </div>
                  <Icon of={ChevronRight} />
                </Link>
              </li>
            ))}
          {messages > 0 && (
            <li>
              <Link className={linkLine} to={EMPLOYER_PATHS.messages}>
                <div>
                  <b>{counted(messages, 'unread message')}</b>
                </div>
                <Icon of={ChevronRight} />
              </Link>
            </li>
          )}
        </ul>
      )}
      {!showsAll && waiting.length > FIRST_SHOWN && (
        <Button variant="text" onClick={() => setShowsAll(true)}>
          Show all {waiting.length} jobs
        </Button>
      )}
    </Section>
  );
}
