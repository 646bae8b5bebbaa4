import { Columns3, Copy, Eye, Link as LinkIcon, ListOrdered, Pause, Pencil, Play, UserSearch } from 'lucide';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { CompanyJob } from '../../../core/contract/schemas/jobs.js';
import { APPLICATION_STATUSES } from '../../../core/contract/vocabulary.js';
import { showsOwnCompany } from '../../../core/domain/job-company.js';
import { publicJobPath } from '../../../core/domain/job-links.js';
import { editJobPath, EMPLOYER_PATHS, jobSetupPath, stageBoardPath } from '../../../core/domain/paths.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import { formatAge, formatDay } from '../../../core/messages/job-format.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { Button } from '../../../ui/primitives/button.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, radius, space, tint } from '../../../ui/styles/tokens.js';
import { useIsAdmin } from '../../app/session.js';
import { ActionMenu } from '../../components/controls/action-menu.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { copyLink } from '../../components/controls/copy-link.js';
import { applicantsPath, counted } from '../../components/hiring/hiring-words.js';
import { HOLDS } from '../../components/moderation/hold-words.js';

const line = css({
  display: 'grid',
  gridTemplate: '"name actions" "groups groups" / minmax(0,1fr) auto',
  alignItems: 'center',
  gap: space(2, 4),
  padding: space(3, 2, 3, 4),
  '@media (min-width:1100px)': { gridTemplate: '"name groups actions" / minmax(0,1fr) 340px auto' },
  '& h2': { display: 'inline', marginRight: space(2), fontSize: '1em' },
  '& h2 a': { color: color.text, textDecoration: 'none' },
  '& h2 a:hover': { textDecoration: 'underline' },
});

const groups = css({
  gridArea: 'groups',
  display: 'grid',
  gridTemplateColumns: 'repeat(4,1fr)',
  '& a': {
    display: 'grid',
    padding: space(1, 0),
    borderRadius: radius,
    color: color.text,
    textAlign: 'center',
    textDecoration: 'none',
    lineHeight: 1.3,
  },
  '& a:hover': { background: tint(color.text, 5) },
  '& a[data-waiting=true]': { background: tint(color.accent), color: color.accent },
  '& a[data-empty=true] b': { color: color.muted, fontWeight: 400 },
});

const waiting = cx(row(2), css({ marginTop: space(2) }));
const actions = cx(row(1), css({ gridArea: 'actions' }));

export interface JobRowProps {
  job: CompanyJob;
  onActivate: () => void;
  onDeactivate: () => void;
  onAnswerAll: () => void;
}

export function JobRow({ job, onActivate, onDeactivate, onAnswerAll }: JobRowProps): ReactElement {
  const navigate = useNavigate();
  const isAdmin = useIsAdmin();
  const isActive = job.status === 'active';
  const hold = job.hold && HOLDS[job.hold];
  const isSuspended = job.hold === 'suspended';
  const details = [
    !showsOwnCompany(job) && job.companyName,
    job.isGeneral && 'For general applications',
    job.location,
    job.isDraft ? `Saved ${formatAge(job.updatedAt, 'en')}` : `Posted ${formatAge(job.postedAt, 'en')}`,
    job.isUnlisted && 'Open by link only',
    job.closesOn && `Last day ${formatDay(job.closesOn, 'en')}`,
  ];
  if (job.role === 'interviewer')
    return (
      <li className={line}>
        <div>
          <h2 dir="auto">
            <Link to={`${EMPLOYER_PATHS.people}?job=${job.id}`}>{job.title}</Link>
          </h2>
          <Badge>You interview</Badge>
          <p className={caption}>{counted(job.applicantCount, 'candidate')} to assess</p>
        </div>
      </li>
    );

  return (
    <li className={line}>
      <div>
        <h2 dir="auto">
          <Link to={job.isDraft ? editJobPath(job.id) : applicantsPath(job.id)}>{job.title}</Link>
        </h2>
        {hold ? (
          <Badge tone={hold.tone}>{hold.name}</Badge>
        ) : (
          isActive && !job.isOpen && <Badge tone="warning">Closed</Badge>
        )}
        <p className={caption}>{details.filter(Boolean).join(' · ')}</p>
        {hold && (
          <p>
            {hold.meaning} {job.holdReason && `The reason: ${job.holdReason}`}
          </p>
        )}
        {!job.isOpen && job.undecidedCount > 0 && (
          <p className={waiting}>
            {counted(job.undecidedCount, 'applicant')} still waiting
            <Button variant="secondary" isSmall onClick={onAnswerAll}>
              Answer them all
            </Button>
          </p>
        )}
      </div>
      {job.applyUrl && job.applicantCount === 0 ? (
        <p className={caption} style={{ gridArea: 'groups' }}>
          Takes applications at {new URL(job.applyUrl).hostname}
        </p>
      ) : (
        <div className={groups}>
          {APPLICATION_STATUSES.map((status) => {
            const count = job.applicantCounts[status];
            return (
              <Link
                key={status}
                to={applicantsPath(job.id, `status=${status}`)}
                data-waiting={status === 'new' && count > 0}
                data-empty={count === 0}
              >
                <b>{count.toLocaleString('en')}</b> <span className={caption}>{STATUS_NAMES[status]}</span>
              </Link>
            );
          })}
        </div>
      )}
      <div className={actions}>
        <ButtonLink to={editJobPath(job.id)} icon={Pencil} isSmall aria-label={`Edit ${job.title}`}>
          Edit
        </ButtonLink>
        <ActionMenu
          label={`More for ${job.title}`}
          actions={[
            job.hasStages && { label: 'Board', icon: Columns3, run: () => navigate(stageBoardPath(job.id)) },
            { label: 'Stages and team', icon: ListOrdered, run: () => navigate(jobSetupPath(job.id)) },
            !hold &&
              !job.isDraft && { label: 'View job page', icon: Eye, run: () => navigate(publicJobPath(job)) },
            !hold &&
              !job.isDraft && {
                label: 'Copy link',
                icon: LinkIcon,
                run: () => copyLink(location.origin + publicJobPath(job)),
              },
            isAdmin &&
              job.isOpen && {
                label: 'Find candidates',
                icon: UserSearch,
                run: () => navigate(`${EMPLOYER_PATHS.findCandidates}?job=${job.id}`),
              },
            isAdmin &&
              !isSuspended &&
              !job.isGeneral && {
                label: 'Duplicate',
                icon: Copy,
                run: () => navigate(`${EMPLOYER_PATHS.newJob}?from=${job.id}`),
              },
            isActive
              ? { label: 'Deactivate', icon: Pause, run: onDeactivate }
              : !isSuspended && { label: job.isDraft ? 'Publish' : 'Activate', icon: Play, run: onActivate },
          ]}
        />
      </div>
    </li>
  );
}
