import { MessageSquare, User } from 'lucide';
import type { ReactElement } from 'react';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { answerTo } from '../../../core/domain/answers.js';
import { eligibilityOf } from '../../../core/domain/eligibility.js';
import type { ApplicantReview } from '../../../core/stores/applicant-review.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { css } from '../../../ui/styles/css.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { caption, muted } from '../../../ui/styles/text.js';
import { ButtonLink } from '../../components/button-link.js';
import { shortDay, shortMoment, STATUS_NAMES } from '../../components/hiring-words.js';
import { answerText, eligibilityReasons, isWaiting, urgencyOf, VERDICTS } from './applicant-words.js';
import { Notes } from './notes.js';
import { Rating } from './rating.js';
import { detailsPane, typedText } from './workspace-styles.js';

const STEPS = {
  ...STATUS_NAMES,
  applied: 'Applied',
  new: 'Moved back to New',
  withdrawn: 'Withdrew',
  closed: 'Told that the job has closed',
};

const contactLink = css({
  display: 'block',
  width: 'fit-content',
  minHeight: '24px',
  overflowWrap: 'anywhere',
});

export interface ApplicantDetailsProps {
  job: JobSummary;
  applicant: Applicant;
  review: ApplicantReview;
  noteDrafts: Map<string, string>;
  now: number;
}

export function ApplicantDetails({
  job,
  applicant,
  review,
  noteDrafts,
  now,
}: ApplicantDetailsProps): ReactElement {
  const { email, phone, userId, questions, answers, coverLetter, site, utmSource } = applicant;
  const eligibility = eligibilityOf(job, applicant, now);
  const verdict = VERDICTS[eligibility.verdict];
  const source = [site ? `Through ${site.name}` : 'On the marketplace', utmSource]
    .filter(Boolean)
    .join(' · ');

  return (
    <section className={detailsPane} aria-label="Application" tabIndex={0}>
      <div className={stack(1.5)}>
        <p className={row(1)}>
          {(job.hiresFrom || job.hours) && <Badge tone={verdict.tone}>{verdict.label}</Badge>}
          {isWaiting(applicant) && (
            <Badge tone={urgencyOf(applicant, job, now) ? 'danger' : 'neutral'}>
              Reply by {shortDay(applicant.replyBy)}
            </Badge>
          )}
          {!applicant.resume && <Badge>No résumé</Badge>}
        </p>
        <ul>
          {eligibilityReasons(applicant, eligibility).map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
        <Rating review={review} applicant={applicant} />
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
      {coverLetter && (
        <div>
          <h3>Cover letter</h3>
          <p className={typedText} dir="auto" data-searched>
            {coverLetter}
          </p>
        </div>
      )}
      <Notes review={review} applicant={applicant} drafts={noteDrafts} />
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
          <ButtonLink to={`/employer/messages?with=${userId}`} icon={MessageSquare} isSmall>
            Message
          </ButtonLink>
          {applicant.sharesProfile && (
            <ButtonLink to={`/employer/profile/${userId}`} icon={User} isSmall>
              Profile
            </ButtonLink>
          )}
        </div>
      </div>
      <div data-follows-resume>
        <h3>History</h3>
        <ol className={stack(1.5)}>
          {applicant.history.map(({ event, at, by, message }, index) => (
            <li key={index}>
              {STEPS[event]}
              <p className={caption}>
                {[shortMoment(at), event === 'applied' ? source : by?.name].filter(Boolean).join(' · ')}
              </p>
              {message && (
                <details className={caption}>
                  <summary>Message</summary>
                  <p className={typedText}>{message}</p>
                </details>
              )}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
