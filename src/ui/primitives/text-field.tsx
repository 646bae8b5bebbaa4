import type { ComponentProps, ReactElement } from 'react';
import { css, cx } from '../styles/css.js';
import { controlClass } from './control-class.js';
import { Field, type FieldProps } from './field.js';

export type ValueProps<Tag extends 'input' | 'textarea' | 'select', Value = string> = FieldProps &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: Value; onChange: (value: Value) => void };

const growing = css({ resize: 'vertical', fieldSizing: 'content', minHeight: '5.5em', maxHeight: '24em' });

export function TextField({
  label,
  hint,
  error,
  isOptional,
  hidesLabel,
  onChange,
  className,
  ...input
}: ValueProps<'input'>): ReactElement {
  return (
    <Field {...{ label, hint, error, isOptional, hidesLabel }}>
      {(control) => (
        <input
          className={cx(controlClass, className)}
          part="input"
          onChange={(event) => onChange(event.currentTarget.value)}
          {...control}
          {...input}
        />
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  isOptional,
  hidesLabel,
  onChange,
  className,
  ...area
}: ValueProps<'textarea'>): ReactElement {
  return (
    <Field {...{ label, hint, error, isOptional, hidesLabel }}>
      {(control) => (
        <textarea
          className={cx(controlClass, growing, className)}
          part="input"
          rows={3}
          onChange={(event) => onChange(event.currentTarget.value)}
          {...control}
          {...area}
        />
      )}
    </Field>
  );
}
