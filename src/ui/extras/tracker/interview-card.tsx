import { type ReactElement, useRef, useState } from 'react';
import type { Api } from '../../../core/api/api-client.js';
import { cancelInterview } from '../../../core/contract/routes/interviews.js';
import type { Interview } from '../../../core/contract/schemas/interviews.js';
import { trackerWords } from '../../../core/messages/tracker-words.js';
import { focusOnce } from '../../auth/focus-once.js';
import { browserTimeZone } from '../../jobs/guess-whereabouts.js';
import { useMessages } from '../../messages/use-messages.js';
import { Badge } from '../../primitives/badge.js';
import { buttonClass } from '../../primitives/button-class.js';
import { Button } from '../../primitives/button.js';
import { Form } from '../../primitives/form.js';
import { TextField } from '../../primitives/text-field.js';
import { useForm } from '../../primitives/use-form.js';
import { css, cx } from '../../styles/css.js';
import { row, stack } from '../../styles/layout.js';
import { caption } from '../../styles/text.js';
import { color, radius, space, tint } from '../../styles/tokens.js';
import { SlotPicker } from './slot-picker.js';

export const trackerCard: string = cx(
  stack(3),
  css({
    padding: space(4),
    borderRadius: radius,
    background: tint(color.accent, 5),
    border: `1px solid ${tint(color.accent, 25)}`,
  }),
);

export interface InterviewCardProps {
  interview: Interview;
  api: Api;
  onChange: () => void;
}

function CancelForm({
  interview: { id },
  api,
  onChange,
  onBack,
}: InterviewCardProps & { onBack: () => void }): ReactElement {
  const words = trackerWords(useMessages().locale);
  const form = useForm({ reason: '' });
  return (
    <Form
      form={form}
      className={stack(3)}
      onSubmit={({ reason }) => api.call(cancelInterview, { id, reason }).then(onBack).finally(onChange)}
      explain={({ status }) => (status === 409 ? words.changed : words.failed)}
      actions={
        <div className={row()}>
          <Button type="submit" variant="error" isBusy={form.isBusy.value}>
            {words.cancel}
          </Button>
          <Button onClick={onBack}>{words.back}</Button>
        </div>
      }
    >
      <p>{words.cancelQuestion}</p>
      <TextField {...form.field('reason')} label={words.reason} maxLength={1000} ref={focusOnce} />
    </Form>
  );
}

export function InterviewCard(props: InterviewCardProps): ReactElement {
  const { title, minutes, interviewers, status, startsAt, link } = props.interview;
  const { locale } = useMessages();
  const words = trackerWords(locale);
  const [step, setStep] = useState<'pick' | 'cancel' | null>(null);
  const [timeZone, setTimeZone] = useState(() => browserTimeZone() ?? props.interview.timeZone ?? 'UTC');
  const [now] = useState(Date.now);
  const card = useRef<HTMLDivElement>(null);
  const isChangeable = status !== 'cancelled' && (!startsAt || Date.parse(startsAt) > now);

  function back(): void {
    setStep(null);
    card.current?.focus();
  }

  return (
    <div
      ref={card}
      className={trackerCard}
      tabIndex={-1}
      role="group"
      aria-label={title ?? words.interview}
      part="interview"
    >
      <div aria-live="polite">
        <p className={row(2, 'space-between')}>
          <strong dir="auto">{title ?? words.interview}</strong>
          {status === 'cancelled' && <Badge tone="danger">{words.cancelled}</Badge>}
        </p>
        {startsAt && (
          <p>
            <time dateTime={startsAt}>
              {new Date(startsAt).toLocaleString(locale, {
                weekday: 'long',
                day: 'numeric',
                month: 'long',
                hour: 'numeric',
                minute: '2-digit',
                timeZone,
                timeZoneName: 'short',
              })}
            </time>
          </p>
        )}
        {interviewers.length > 0 && (
          <p className={caption}>
            {words.outline(minutes, new Intl.ListFormat(locale).format(interviewers.map(({ name }) => name)))}
          </p>
        )}
      </div>
      {isChangeable && step === 'pick' ? (
        <SlotPicker {...props} timeZone={timeZone} onZone={setTimeZone} onBack={back} />
      ) : isChangeable && step === 'cancel' ? (
        <CancelForm {...props} onBack={back} />
      ) : (
        status !== 'cancelled' && (
          <div className={row()}>
            {startsAt && link && (
              <a
                className={buttonClass({ variant: 'primary', isSmall: true })}
                href={link}
                target="_blank"
                rel="noopener noreferrer"
              >
                {words.join}
              </a>
            )}
            {isChangeable && (
              <>
                <Button variant={startsAt ? 'outline' : 'primary'} isSmall onClick={() => setStep('pick')}>
                  {startsAt ? words.move : words.choose}
                </Button>
                <Button variant="text" isSmall onClick={() => setStep('cancel')}>
                  {words.cancel}
                </Button>
              </>
            )}
          </div>
        )
      )}
    </div>
  );
}
