import type { ReactElement } from 'react';
import type { Api } from '../../../core/api/api-client.js';
import type { Tracker } from '../../../core/contract/schemas/tracker.js';
import { formatDay } from '../../../core/messages/job-format.js';
import { trackerWords } from '../../../core/messages/tracker-words.js';
import { useMessages } from '../../messages/use-messages.js';
import { stack } from '../../styles/layout.js';
import { muted, visuallyHidden } from '../../styles/text.js';
import { stepList } from '../step-list.js';
import { InterviewCard } from './interview-card.js';

export interface TrackerViewProps {
  tracker: Tracker;
  api: Api;
  /** Asks for the tracker to be read again. */
  onChange: () => unknown;
}

export function TrackerView({
  tracker: { steps, answerBy, interviews },
  api,
  onChange,
}: TrackerViewProps): ReactElement {
  const { locale } = useMessages();
  const words = trackerWords(locale);
  return (
    <div className={stack(3)} part="tracker">
      {steps.length > 0 && (
        <ol className={stepList} aria-label={words.steps}>
          {steps.map(({ name, state }) => (
            <li key={name} data-state={state} aria-current={state === 'current' ? 'step' : undefined}>
              {name} {state === 'current' && <small>{words.now}</small>}
              {state === 'done' && <span className={visuallyHidden}>{words.done}</span>}
            </li>
          ))}
        </ol>
      )}
      {answerBy && <p className={muted}>{words.answerBy(formatDay(answerBy, locale))}</p>}
      {interviews.map((interview) => (
        <InterviewCard key={interview.id} {...{ interview, api, onChange }} />
      ))}
    </div>
  );
}
