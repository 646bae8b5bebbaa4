import { type ReactElement, useCallback, useId, useMemo, useState } from 'react';
import type { Api } from '../../../core/api/api-client.js';
import { bookInterview, listSlots } from '../../../core/contract/routes/interviews.js';
import type { Interview } from '../../../core/contract/schemas/interviews.js';
import { dayIn } from '../../../core/domain/calendar.js';
import { trackerWords } from '../../../core/messages/tracker-words.js';
import { focusOnce } from '../../auth/focus-once.js';
import { useMessages } from '../../messages/use-messages.js';
import { Button } from '../../primitives/button.js';
import { Field } from '../../primitives/field.js';
import { Form } from '../../primitives/form.js';
import { LoadFailure, Skeleton } from '../../primitives/load-states.js';
import { Notice } from '../../primitives/notice.js';
import { timeZoneOptions } from '../../primitives/place-options.js';
import { SelectField } from '../../primitives/select-field.js';
import { useForm } from '../../primitives/use-form.js';
import { useRequest } from '../../primitives/use-request.js';
import { css, cx } from '../../styles/css.js';
import { row, stack } from '../../styles/layout.js';
import { caption } from '../../styles/text.js';
import { color, hairline, radius, space, tint } from '../../styles/tokens.js';

const choices = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(var(--least),1fr))',
  gap: space(1.5),
  '& label': {
    position: 'relative',
    padding: space(1.5, 1),
    border: hairline,
    borderRadius: radius,
    background: color.surface,
    lineHeight: 1.3,
    textAlign: 'center',
  },
  '& label:hover': { borderColor: color.accent },
  '& label:has(:checked)': {
    borderColor: color.accent,
    background: tint(color.accent),
    boxShadow: `inset 0 0 0 1px ${color.accent}`,
  },
  '& label:has(:focus-visible)': { outline: `2px solid ${color.accent}`, outlineOffset: '2px' },
  '& input': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    margin: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  '& b': { display: 'block', fontWeight: 600 },
});
const days = cx(choices, css({ '--least': '72px' }));
const times = cx(choices, css({ '--least': '118px' }));

interface ChoicesProps {
  label: string;
  className: string;
  options: [value: string, title: string, detail: string][];
  value: string | undefined;
  onChange: (value: string) => void;
}

function Choices({ label, className, options, value, onChange }: ChoicesProps): ReactElement {
  const name = useId();
  return (
    <Field label={label} isGroup>
      {() => (
        <div className={className}>
          {options.map(([own, title, detail]) => (
            <label key={own}>
              <input type="radio" name={name} checked={own === value} onChange={() => onChange(own)} />
              <b>{title}</b> <span className={caption}>{detail}</span>
            </label>
          ))}
        </div>
      )}
    </Field>
  );
}

export interface SlotPickerProps {
  interview: Interview;
  api: Api;
  timeZone: string;
  onZone: (timeZone: string) => void;
  /** Called once the interview is not as it was, by this booking or another's change. */
  onChange: () => void;
  onBack: () => void;
}

export function SlotPicker({
  interview,
  api,
  timeZone,
  onZone,
  onChange,
  onBack,
}: SlotPickerProps): ReactElement {
  const { locale } = useMessages();
  const words = trackerWords(locale);
  const { id } = interview;
  const { data, error, reload } = useRequest(
    useCallback((signal) => api.call(listSlots, { id, timeZone }, { signal }), [api, id, timeZone]),
  );
  const [picked, setPicked] = useState<{ day?: string; slot?: string }>({});
  const form = useForm({});
  const zones = useMemo(() => timeZoneOptions(timeZone), [timeZone]);

  const format = (instant: string, options: Intl.DateTimeFormatOptions, zone = timeZone): string =>
    new Date(instant).toLocaleString(locale, { ...options, timeZone: zone });
  const dayOf = (instant: string, zone = timeZone): string => dayIn(Date.parse(instant), zone);
  const slots = data?.slots.filter((slot) => slot !== interview.startsAt) ?? [];
  const firsts = slots.filter(
    (slot, index) => index === 0 || dayOf(slot) !== dayOf(slots[index - 1] ?? slot),
  );
  const day =
    firsts.map((slot) => dayOf(slot)).find((one) => one === picked.day) ?? (firsts[0] && dayOf(firsts[0]));
  const ofDay = slots.filter((slot) => dayOf(slot) === day);
  const startsAt = ofDay.find((slot) => slot === picked.slot);

  function theirTime(slot: string): string {
    const clock = (zone: string): string =>
      format(
        slot,
        { hour: 'numeric', minute: '2-digit', weekday: dayOf(slot, zone) === day ? undefined : 'short' },
        zone,
      );
    const theirs = [...new Set(interview.interviewers.map((one) => clock(one.timeZone)))];
    return theirs.some((time) => time !== clock(timeZone)) ? words.theirTime(theirs.join(', ')) : '';
  }

  async function book(): Promise<void> {
    if (!startsAt) return;
    try {
      await api.call(bookInterview, { id, startsAt, timeZone });
      onBack();
    } finally {
      reload();
      onChange();
    }
  }

  return (
    <Form
      form={form}
      className={stack(3)}
      onSubmit={book}
      explain={({ status, fields }) =>
        fields.startsAt ? words.taken : status === 409 ? words.changed : words.failed
      }
      actions={
        <div className={row()}>
          {startsAt && (
            <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
              {words.book(
                format(startsAt, {
                  weekday: 'short',
                  day: 'numeric',
                  month: 'short',
                  hour: 'numeric',
                  minute: '2-digit',
                }),
              )}
            </Button>
          )}
          <Button onClick={onBack}>{words.back}</Button>
        </div>
      }
    >
      <SelectField label={words.zone} options={zones} value={timeZone} onChange={onZone} ref={focusOnce} />
      {error ? (
        <LoadFailure
          message={error.status === 409 ? words.changed : words.failed}
          onRetry={() => [reload(), onChange()]}
        />
      ) : (
        !data && <Skeleton rows={2} />
      )}
      {data && slots.length === 0 && <Notice tone="warning">{words.noSlots}</Notice>}
      {slots.length > 0 && (
        <>
          {data?.isOutsideHours && <Notice tone="warning">{words.outsideHours}</Notice>}
          <Choices
            label={words.day}
            className={days}
            value={day}
            onChange={(chosen) => setPicked({ day: chosen })}
            options={firsts.map((slot) => [
              dayOf(slot),
              format(slot, { weekday: 'short' }),
              format(slot, { day: 'numeric', month: 'short' }),
            ])}
          />
          <Choices
            label={words.time}
            className={times}
            value={startsAt}
            onChange={(slot) => setPicked({ day, slot })}
            options={ofDay.map((slot) => [slot, format(slot, { timeStyle: 'short' }), theirTime(slot)])}
          />
        </>
      )}
    </Form>
  );
}
