import type { ReactElement, ReactNode, Ref } from 'react';
import type { Job } from '../../core/contract/schemas/jobs.js';
import type { Whereabouts } from '../../core/domain/eligibility.js';
import { logoOf } from '../../core/domain/job-company.js';
import { useDetailMessages } from '../messages/use-detail-messages.js';
import { Avatar } from '../primitives/avatar.js';
import { Badge } from '../primitives/badge.js';
import { Notice } from '../primitives/notice.js';
import { RichText } from '../primitives/rich-text.js';
import { css, cx } from '../styles/css.js';
import { row, stack } from '../styles/layout.js';
import { muted } from '../styles/text.js';
import { fontSize } from '../styles/tokens.js';
import { EligibilityLine } from './eligibility-line.js';
import { formatOutline } from '../../core/messages/job-format.js';
import { JobFacts } from './job-facts.js';

const names = cx(stack(0.5), css({ flex: '1 1 190px', '&>:first-child': { fontSize: fontSize.title } }));

const skillList = cx(row(1.5), css({ overflowWrap: 'anywhere' }));

export interface JobDetailProps {
  job: Job;
  /** Who is looking, for the eligibility line. */
  person?: Whereabouts;
  /** Inside a host page the title is not the main heading. */
  heading?: 'h1' | 'h2';
  headingRef?: Ref<HTMLHeadingElement>;
  /** On a company's own board, its logo and name are left out. */
  isOnOwnBoard?: boolean;
  /** Shown beside the title while the job is open. */
  actions?: ReactNode;
  /** Shown between the facts and the description. */
  children?: ReactNode;
}

export function JobDetail({
  job,
  person,
  heading: Heading = 'h1',
  headingRef,
  isOnOwnBoard,
  actions,
  children,
}: JobDetailProps): ReactElement {
  const language = useDetailMessages();
  return (
    <article className={stack(5)} part="detail">
      <div className={row(3)}>
        {!isOnOwnBoard && <Avatar name={job.companyName} url={logoOf(job)} size={52} isSquare />}
        <div className={names}>
          <Heading ref={headingRef} tabIndex={-1} dir="auto">
            {job.title}
          </Heading>
          <p className={muted}>{formatOutline(job, language, isOnOwnBoard ? '' : undefined)}</p>
        </div>
        {job.isOpen && actions}
      </div>
      {!job.isOpen && <Notice tone="warning">{language.t.jobClosed}</Notice>}
      <JobFacts job={job} />
      {person && <EligibilityLine job={job} person={person} />}
      {children}
      <RichText nodes={job.descriptionNodes} />
      {job.skills.length > 0 && (
        <p className={skillList}>
          {job.skills.map((skill) => (
            <Badge key={skill}>{skill}</Badge>
          ))}
        </p>
      )}
    </article>
  );
}
