import { useSignals } from '@preact/signals-react/runtime';
import { Plus, Trash2 } from 'lucide';
import { type ReactElement, useRef } from 'react';
import { MAX_ENTRIES } from '../../../../core/contract/profile-vocabulary.js';
import { Badge } from '../../../../ui/primitives/badge.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { TextArea, TextField } from '../../../../ui/primitives/text-field.js';
import type { FormState } from '../../../../ui/primitives/use-form.js';
import { css } from '../../../../ui/styles/css.js';
import { row, stack } from '../../../../ui/styles/layout.js';
import { color, hairline, radius, space } from '../../../../ui/styles/tokens.js';
import { ENTRY_KINDS, type EntryValues, entryValues, type ListName } from './entry-kinds.js';
import { MonthField } from './month-field.js';
import type { ProfileValues } from './profile-values.js';

/** Two columns, or one where they don't fit. */
export const pairs: string = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(max(200px,40%),1fr))',
  alignItems: 'start',
  gap: space(4),
});

const wholeRow = css({ gridColumn: '1/-1' });

export interface EntryFieldsProps {
  name: ListName;
  value: EntryValues;
  errorOf: (key: string) => string | undefined;
  onChange: (value: EntryValues, key: string) => void;
}

export function EntryFields({ name, value, errorOf, onChange }: EntryFieldsProps): ReactElement {
  return (
    <div className={pairs}>
      {ENTRY_KINDS[name].inputs.map(({ key, kind, ...words }) => {
        const field = {
          ...words,
          value: value[key] ?? '',
          error: errorOf(key),
          onChange: (text: string) => onChange({ ...value, [key]: text }, key),
        };
        if (kind === 'month') return <MonthField key={key} {...field} />;
        if (kind !== 'long')
          return <TextField key={key} inputMode={kind && 'url'} autoComplete="off" {...field} />;
        return (
          <div key={key} className={wholeRow}>
            <TextArea {...field} />
          </div>
        );
      })}
    </div>
  );
}

const entryBox = css({
  position: 'relative',
  padding: space(4),
  border: hairline,
  borderRadius: radius,
  '&>button': { position: 'absolute', top: '6px', right: '6px' },
});

/** It sits on the box's border, so that no field moves when it comes or goes. */
const tab = css({
  position: 'absolute',
  top: 0,
  left: space(3),
  display: 'flex',
  transform: 'translateY(-50%)',
  background: color.surface,
});
const note = css({ marginTop: space(3) });

export interface EntryListProps {
  form: FormState<ProfileValues>;
  name: ListName;
  /** What its owner should check in an entry. */
  doubtOf?: (entry: EntryValues) => string | undefined;
  /** Sets an entry apart from those that the profile already has. */
  isNew?: (entry: EntryValues, index: number) => boolean;
}

/** A list whose entries can be added, changed and removed. Its errors are at `name.index.key`. */
export function EntryList({ form, name, doubtOf, isNew }: EntryListProps): ReactElement {
  useSignals();
  const list = useRef<HTMLDivElement>(null);
  const { noun } = ENTRY_KINDS[name];
  const entries = form.values.value[name];
  const focusSoon = (selector: string): void =>
    void setTimeout(() => list.current?.querySelector<HTMLElement>(selector)?.focus());

  function add(): void {
    form.field(name).onChange([...entries, entryValues(name)]);
    focusSoon(':scope>fieldset:last-of-type input');
  }

  function remove(index: number): void {
    form.field(name).onChange(entries.filter((_entry, at) => at !== index));
    focusSoon(':scope>div>button');
  }

  return (
    <div ref={list} className={stack(3)}>
      {entries.map((entry, index) => (
        <fieldset key={index} className={entryBox} aria-label={`${noun} ${index + 1}`}>
          {isNew?.(entry, index) && (
            <span className={tab}>
              <Badge tone="accent">New</Badge>
            </span>
          )}
          <EntryFields
            name={name}
            value={entry}
            errorOf={(key) => form.errorAt(`${name}.${index}.${key}`)}
            onChange={(changed, key) =>
              form
                .field(name, `${name}.${index}.${key}`)
                .onChange(entries.map((old, at) => (at === index ? changed : old)))
            }
          />
          {doubtOf?.(entry) && (
            <div className={note}>
              <Notice tone="warning">
                <strong>Check this {noun}.</strong> {doubtOf(entry)}
              </Notice>
            </div>
          )}
          <Button
            variant="circle"
            isSmall
            icon={Trash2}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => remove(index)}
          />
        </fieldset>
      ))}
      <div className={row()}>
        <Button icon={Plus} isSmall disabled={entries.length >= MAX_ENTRIES} onClick={add}>
          Add a {noun}
        </Button>
      </div>
    </div>
  );
}
