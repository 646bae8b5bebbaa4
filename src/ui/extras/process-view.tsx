import type { ReactElement } from 'react';
import type { HiringProcess } from '../../core/contract/schemas/stages.js';
import { formatDuration, formatProcess, processWords } from '../../core/messages/process-words.js';
import { useMessages } from '../messages/use-messages.js';
import { stack } from '../styles/layout.js';
import { caption, muted } from '../styles/text.js';
import { stepList } from './step-list.js';

export interface ProcessViewProps {
  process: HiringProcess;
  heading?: 'h2' | 'h3';
}

export function ProcessView({ process, heading: Heading = 'h3' }: ProcessViewProps): ReactElement {
  const { locale } = useMessages();
  const words = processWords(locale);
  const { steps, record } = process;
  return (
    <section className={stack(3)} part="process">
      <div>
        <Heading>{words.title}</Heading>
        <p className={muted}>{formatProcess(process, locale)}</p>
      </div>
      <ol className={stepList}>
        {steps.map(({ name, days }) => (
          <li key={name}>
            {name} {days && <small>{words.answerWithin(formatDuration(days, 'day', locale))}</small>}
          </li>
        ))}
      </ol>
      {record && (
        <p className={caption}>
          {words.record(record.count, formatDuration(record.medianDays, 'day', locale))}{' '}
          {record.keptPercent !== null && words.kept(record.keptPercent)}
        </p>
      )}
    </section>
  );
}
