import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { css } from '../styles/css.js';
import { row, stack } from '../styles/layout.js';
import { caption } from '../styles/text.js';
import { space } from '../styles/tokens.js';
import { Field, type FieldProps } from './field.js';
import type { Option } from './select-field.js';

export const choiceClass: string = css({
  display: 'flex',
  gap: space(2),
  minHeight: '24px',
  cursor: 'pointer',
  '& input': { flex: 'none', width: '17px', height: '17px', margin: '.2em 0 0' },
  '& span': { display: 'block', minWidth: 0 },
});

export interface CheckboxProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: ReactNode;
  hint?: string;
  value: boolean;
  onChange: (isChecked: boolean) => void;
  error?: string;
}

export function Checkbox({ label, hint, value, onChange, error, ...input }: CheckboxProps): ReactElement {
  const note = error ?? hint;
  return (
    <label className={choiceClass}>
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
        {...input}
      />
      <span>
        {label}
        {note && <span className={caption}>{note}</span>}
      </span>
    </label>
  );
}

interface GroupProps<Value extends string, Chosen> extends FieldProps {
  name: string;
  options: readonly (Option<Value> & { hint?: string })[];
  value: Chosen;
  onChange: (chosen: Chosen) => void;
  isInline?: boolean;
}

/** Radio buttons for one value, and checkboxes for a list. */
function ChoiceGroup<Value extends string, Chosen extends Value | Value[]>({
  name,
  options,
  value,
  onChange,
  isInline,
  ...field
}: GroupProps<Value, Chosen>): ReactElement {
  const isList = Array.isArray(value);
  const chosen = (isList ? value : [value]) as Value[];
  const after = (own: Value, isChecked: boolean): Value | Value[] =>
    !isList ? own : isChecked ? [...chosen, own] : chosen.filter((other) => other !== own);
  return (
    <Field {...field} isGroup>
      {(control) => (
        <div className={isInline ? row(5) : stack(1.5)}>
          {options.map(({ value: own, ...text }) => (
            <Checkbox
              key={own}
              {...control}
              {...text}
              id={undefined}
              type={isList ? 'checkbox' : 'radio'}
              name={name}
              value={chosen.includes(own)}
              onChange={(isChecked) => onChange(after(own, isChecked) as Chosen)}
            />
          ))}
        </div>
      )}
    </Field>
  );
}

export const RadioGroup: <Value extends string>(props: GroupProps<Value, Value>) => ReactElement =
  ChoiceGroup;

export const CheckboxGroup: <Value extends string>(props: GroupProps<Value, Value[]>) => ReactElement =
  ChoiceGroup;
