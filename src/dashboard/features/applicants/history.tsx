import type { ReactElement } from 'react';
import type { ActivityKind, AddedAs } from '../../../core/contract/hiring-vocabulary.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { Activity } from '../../../core/contract/schemas/pipeline.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import { cx } from '../../../ui/styles/css.js';
import { stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { shortMoment } from '../../components/hiring/hiring-words.js';
import { campaignDetails } from './applicant-words.js';
import { typedText } from './workspace-styles.js';

type Step = Applicant['history'][number];

const EVENTS = {
  ...STATUS_NAMES,
  applied: 'Applied',
  withdrawn: 'Withdrew',
  closed: 'Told that the job has closed',
};
const MAIL = {
  sent: { state: 'Mail sent', message: 'Message' },
  waiting: { state: 'Mail waiting', message: 'Message, not sent yet' },
  unsent: { state: 'No mail sent', message: 'Message, never sent' },
};

const ADDED: Record<AddedAs, string> = {
  added: 'Added',
  referred: 'Referred',
  imported: 'Imported',
  considered: 'Considered from another job',
};

const ACTIVITIES: Record<ActivityKind, string> = {
  applied: 'Applied themselves',
  'interview-asked': 'Asked for an interview',
  'interview-booked': 'Interview booked',
  'interview-moved': 'Interview moved',
  'interview-cancelled': 'Interview cancelled',
  'offer-sent': 'Offer sent',
  'offer-withdrawn': 'Offer withdrawn',
  'offer-accepted': 'Accepted the offer',
  'offer-declined': 'Declined the offer',
  'mail-received': 'Replied by mail',
  'mail-bounced': 'A mail to them did not arrive',
};

function titleOf({ event, isUndo, stage }: Step): string {
  if (isUndo) return `Undone, back to ${stage ?? EVENTS[event]}`;
  if (stage) return `Moved to ${stage}`;
  return event === 'new' ? 'Moved back to New' : EVENTS[event];
}

function StepEntry({ applicant, step }: { applicant: Applicant; step: Step }): ReactElement {
  const { site, utmSource, added, source } = applicant;
  const { event, at, by, mail, isUndo, message } = step;
  const origin = added
    ? [added.by?.name, source]
    : [site ? `Through ${site.name}` : 'On the marketplace', utmSource, ...campaignDetails(applicant)];
  const details = event === 'applied' ? origin : [by?.name, mail && MAIL[mail].state];
  // An undo repeats the message of an earlier step, which matters only where it goes out now.
  const showsMessage = message && mail && !(isUndo && mail === 'unsent');
  return (
    <li>
      {event === 'applied' && added ? ADDED[added.as] : titleOf(step)}
      <p className={caption}>{[shortMoment(at), ...details].filter(Boolean).join(' · ')}</p>
      {showsMessage && (
        <details className={caption}>
          <summary>{MAIL[mail].message}</summary>
          <p className={typedText}>{message}</p>
        </details>
      )}
    </li>
  );
}

function ActivityEntry({ activity: { kind, at, by, detail } }: { activity: Activity }): ReactElement {
  const isTime = kind.startsWith('interview');
  return (
    <li>
      {ACTIVITIES[kind]}
      {isTime && detail && `: ${shortMoment(detail)}`}
      <p className={caption}>{[shortMoment(at), by?.name].filter(Boolean).join(' · ')}</p>
      {!isTime && detail && (
        <p className={cx(caption, typedText)} dir="auto">
          {detail}
        </p>
      )}
    </li>
  );
}

export function History({
  applicant,
  activities,
}: {
  applicant: Applicant;
  activities: Activity[];
}): ReactElement {
  const entries = [...applicant.history, ...activities].sort((a, b) => a.at.localeCompare(b.at));
  return (
    <div data-follows-resume>
      <h3>History</h3>
      <ol className={stack(1.5)}>
        {entries.map((entry, index) =>
          'kind' in entry ? (
            <ActivityEntry key={index} activity={entry} />
          ) : (
            <StepEntry key={index} applicant={applicant} step={entry} />
          ),
        )}
      </ol>
    </div>
  );
}
