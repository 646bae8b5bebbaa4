import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { css } from '../styles/css.js';
import { row, stack } from '../styles/layout.js';
import { caption } from '../styles/text.js';
import { space } from '../styles/tokens.js';
import { Field, type FieldProps } from './field.js';
import type { Option } from './select-field.js';

const choice = css({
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
    <label className={choice}>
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

interface ChoiceGroupProps<Value extends string> extends Omit<GroupProps<Value, Value[]>, 'onChange'> {
  type: 'radio' | 'checkbox';
  onChange: (own: Value, isChecked: boolean) => void;
}

function ChoiceGroup<Value extends string>({
  type,
  name,
  options,
  value,
  onChange,
  isInline,
  ...field
}: ChoiceGroupProps<Value>): ReactElement {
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
              type={type}
              name={name}
              value={value.includes(own)}
              onChange={(isChecked) => onChange(own, isChecked)}
            />
          ))}
        </div>
      )}
    </Field>
  );
}

export function RadioGroup<Value extends string>(props: GroupProps<Value, Value>): ReactElement {
  return (
    <ChoiceGroup {...props} type="radio" value={[props.value]} onChange={(own) => props.onChange(own)} />
  );
}

export function CheckboxGroup<Value extends string>(props: GroupProps<Value, Value[]>): ReactElement {
  const toggle = (own: Value, isChecked: boolean): void =>
    props.onChange(isChecked ? [...props.value, own] : props.value.filter((other) => other !== own));
  return <ChoiceGroup {...props} type="checkbox" onChange={toggle} />;
}
