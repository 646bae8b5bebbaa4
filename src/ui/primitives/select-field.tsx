import type { ReactElement } from 'react';
import { cx } from '../styles/css.js';
import { controlClass } from './control-class.js';
import { Field } from './field.js';
import type { ValueProps } from './text-field.js';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

export type SelectFieldProps<Value extends string> = ValueProps<'select', Value> & {
  options: readonly Option<NoInfer<Value>>[];
  /** Adds a first option, whose value is the empty string. */
  emptyLabel?: string;
};

export function SelectField<Value extends string>(props: SelectFieldProps<Value>): ReactElement {
  const { label, hint, error, isOptional, hidesLabel, options, emptyLabel, onChange, className, ...select } =
    props;
  return (
    <Field {...{ label, hint, error, isOptional, hidesLabel }}>
      {(control) => (
        <select
          className={cx(controlClass, className)}
          part="input"
          onChange={(event) => onChange(event.currentTarget.value as Value)}
          {...control}
          {...select}
        >
          {emptyLabel !== undefined && <option value="">{emptyLabel}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
