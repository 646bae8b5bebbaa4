import { Globe } from 'lucide';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import { useMessages } from '../messages/use-messages.js';
import { Avatar } from '../primitives/avatar.js';
import { Badge } from '../primitives/badge.js';
import { Icon } from '../primitives/icon.js';
import { css } from '../styles/css.js';
import { row, stack } from '../styles/layout.js';
import { caption, muted } from '../styles/text.js';
import { color, space, tint } from '../styles/tokens.js';
import { formatAge, formatHiresFrom, formatOutline, formatSalary } from './format.js';

const item = css({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  alignItems: 'start',
  padding: 'clamp(14px,3vw,18px) clamp(14px,3vw,20px)',
  '&>:nth-child(2)': { marginLeft: space(3) },
  '&>button': { position: 'relative' },
  '&:hover': { background: tint(color.text, 3) },
  '&:hover a': { color: color.accent },
  '& a': { color: color.text, fontSize: '1.07em', fontWeight: 600, lineHeight: 1.3, textDecoration: 'none' },
  // The whole card is the link's target.
  '& a::after': { content: '""', position: 'absolute', inset: 0 },
  '& time': { marginLeft: 'auto' },
});

export interface JobCardProps {
  job: JobSummary;
  href: string;
  /** Takes a plain click. One with a modifier key still opens the link in a new tab. */
  onOpen: () => void;
  /** Further badges. */
  children?: ReactNode;
  /** A button at the card's end, such as Save. */
  action?: ReactNode;
}

export function JobCard({ job, href, onOpen, action, children }: JobCardProps): ReactElement {
  const language = useMessages();

  function open(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    onOpen();
  }

  return (
    <li className={item} part="job">
      <Avatar name={job.companyName} isSquare />
      <div className={stack(2)}>
        <div>
          <a href={href} onClick={open} data-job={job.id} dir="auto">
            {job.title}
          </a>
          <p className={muted}>{formatOutline(job, language)}</p>
        </div>
        <div className={row(1.5)}>
          {job.salary && <Badge tone="accent">{formatSalary(job.salary, language)}</Badge>}
          {(job.hiresFrom ?? job.workplace === 'remote') && (
            <Badge>
              <Icon of={Globe} size="1em" />
              {formatHiresFrom(job.hiresFrom, language)}
            </Badge>
          )}
          {children}
          <time className={caption} dateTime={job.postedAt}>
            {formatAge(job.postedAt, language.locale)}
          </time>
        </div>
      </div>
      {action}
    </li>
  );
}
