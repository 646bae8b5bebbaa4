import { Files, MessageSquare, User } from 'lucide';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router';
import { DEFAULT_WORKING_HOURS } from '../../../core/contract/profile-vocabulary.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { JobSetup } from '../../../core/contract/schemas/pipeline.js';
import { answerTo } from '../../../core/domain/answers.js';
import { awaitsDecision } from '../../../core/domain/decisions.js';
import { eligibilityOf, sharedHours } from '../../../core/domain/eligibility.js';
import { candidatePath, EMPLOYER_PATHS, personPath } from '../../../core/domain/paths.js';
import type { ApplicantReview, HeldApplicant } from '../../../core/stores/applicant-review.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { css } from '../../../ui/styles/css.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { caption, muted } from '../../../ui/styles/text.js';
import { useUser } from '../../app/session.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { ownTimeZone } from '../../components/forms/own-time-zone.js';
import { counted, shortDay } from '../../components/hiring/hiring-words.js';
import { answerText, eligibilityReasons, isWaiting, nameOf, urgencyOf, VERDICTS } from './applicant-words.js';
import { FurtherDetails } from './further-details.js';
import { History } from './history.js';
import { Notes } from './notes.js';
import { Interviews } from './progress/interviews.js';
import { NextSteps } from './progress/next-steps.js';
import { Offers } from './progress/offers.js';
import { ScorecardForm } from './progress/scorecard-form.js';
import { Scorecards } from './progress/scorecards.js';
import { useProgress } from './progress/use-progress.js';
import { Rating } from './rating.js';
import { detailsPane, typedText } from './workspace-styles.js';

const contactLink = css({
  display: 'block',
  width: 'fit-content',
  minHeight: '24px',
  overflowWrap: 'anywhere',
});

export interface ApplicantDetailsProps {
  job: JobSummary;
  applicant: HeldApplicant;
  review: ApplicantReview;
  /** Missing until it has loaded, and for an interviewer. */
  setup: JobSetup | null | undefined;
  now: number;
}

function LocalTime({
  applicant: { timeZone, workingHours },
  now,
}: Pick<ApplicantDetailsProps, 'applicant' | 'now'>): ReactElement | null {
  const user = useUser();
  const [opened] = useState(Date.now);
  if (!timeZone) return null;
  const shared = sharedHours(
    { ...(workingHours ?? DEFAULT_WORKING_HOURS), timeZone },
    { ...user.workingHours, timeZone: ownTimeZone(user) },
    now,
  );
  const clock = new Date(opened).toLocaleString('en', {
    weekday: 'short',
    hour: 'numeric',
    minute: '2-digit',
    timeZone,
  });
  return (
    <li>
      {clock} there · {counted(Math.floor(shared * 100) / 100, 'working hour')} in common with you
    </li>
  );
}

function Submission({ job, applicant, review, now }: ApplicantDetailsProps): ReactElement {
  const { questions, answers, coverLetter } = applicant;
  const eligibility = eligibilityOf(job, applicant, now);
  const verdict = VERDICTS[eligibility.verdict];
  return (
    <>
      <div className={stack(1.5)}>
        <p className={row(1)}>
          {(job.hiresFrom || job.hours) && <Badge tone={verdict.tone}>{verdict.label}</Badge>}
          {isWaiting(applicant) && (
            <Badge tone={urgencyOf(applicant, job, now) ? 'danger' : 'neutral'}>
              Reply by {shortDay(applicant.replyBy)}
            </Badge>
          )}
          {!applicant.isAware && <Badge>Not contacted</Badge>}
          {!applicant.resume && <Badge>No résumé</Badge>}
        </p>
        <ul>
          {eligibilityReasons(applicant, eligibility).map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
          <LocalTime applicant={applicant} now={now} />
          {applicant.added?.as === 'referred' && (
            <li>Referred by {applicant.added.by?.name ?? 'a former colleague'}</li>
          )}
        </ul>
        {!applicant.isPartial && <Rating review={review} applicant={applicant} />}
      </div>
      {questions.length > 0 && (
        <dl className={stack(2)}>
          {questions.map((question) => (
            <div key={question.id}>
              <dt className={caption} dir="auto">
                {question.label}
              </dt>
              <dd className={typedText} dir="auto" data-searched>
                {answerText(answerTo(question, answers)) || <span className={muted}>Not answered</span>}
              </dd>
            </div>
          ))}
        </dl>
      )}
      <FurtherDetails applicant={applicant} now={now} />
      {coverLetter && (
        <div>
          <h3>Cover letter</h3>
          <p className={typedText} dir="auto" data-searched>
            {coverLetter}
          </p>
        </div>
      )}
    </>
  );
}

function Contact({ applicant }: { applicant: Applicant }): ReactElement {
  const { id, email, phone, userId } = applicant;
  const { pathname } = useLocation();
  return (
    <div className={stack(1)} data-follows-resume>
      <h3>Contact</h3>
      <a className={contactLink} href={`mailto:${email.replace(/[^@]+/g, encodeURIComponent)}`}>
        {email}
      </a>
      {phone && (
        <a className={contactLink} href={`tel:${phone.replace(/[^\d+]/g, '')}`}>
          {phone}
        </a>
      )}
      <div className={row()}>
        <ButtonLink to={`${EMPLOYER_PATHS.messages}?with=${userId}&about=${id}`} icon={MessageSquare} isSmall>
          Message
        </ButtonLink>
        {applicant.sharesProfile && (
          <ButtonLink to={candidatePath(userId)} icon={User} isSmall>
            Profile
          </ButtonLink>
        )}
        {!pathname.startsWith(EMPLOYER_PATHS.people) && (
          <ButtonLink to={personPath(id)} icon={Files} isSmall>
            All applications
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

/** Give each applicant their own instance. */
export function ApplicantDetails(props: ApplicantDetailsProps): ReactElement {
  const { job, applicant, review, setup, now } = props;
  const { id, departure, isPartial } = applicant;
  const user = useUser();
  const { data: progress, reload } = useProgress(id, Boolean(departure));
  const { scorecards = [], interviews = [], offers = [], activities = [] } = progress ?? {};
  const owed = awaitsDecision(applicant)
    ? scorecards.filter(({ assessor, submittedAt }) => assessor?.id === user.id && !submittedAt)
    : [];
  const scorecardForms = owed.map((scorecard) => (
    <ScorecardForm key={scorecard.id} scorecard={scorecard} onChange={reload} />
  ));

  function onChange(): void {
    reload();
    review.refresh(id);
  }

  // The note's field stays when the applicant departs. Without it, the rest of a sentence would be taken for shortcuts.
  return (
    <section className={detailsPane} aria-label="Application" tabIndex={0}>
      {!departure && setup && <NextSteps {...{ job, applicant, setup, onChange }} latestOffer={offers[0]} />}
      <Offers {...{ job, offers, onChange }} />
      <Interviews {...{ interviews, now, onChange }} mayChange={!isPartial} />
      {!departure && <Submission {...props} />}
      <Scorecards name={nameOf(applicant)} scorecards={scorecards} mayCancel={!isPartial} onChange={reload} />
      {scorecardForms}
      {!isPartial && <Notes review={review} applicant={applicant} setup={setup} />}
      {!departure && !isPartial && <Contact applicant={applicant} />}
      {!departure && !isPartial && <History applicant={applicant} activities={activities} />}
    </section>
  );
}
