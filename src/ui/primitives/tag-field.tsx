import { useSignal, useSignals } from '@preact/signals-react/runtime';
import { X } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { css } from '../styles/css.js';
import { row } from '../styles/layout.js';
import { color, fontSize, space, tint } from '../styles/tokens.js';
import { controlClass } from './control-class.js';
import { Field, type FieldProps } from './field.js';
import { Icon } from './icon.js';

const tag = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(1),
  minHeight: '26px',
  padding: space(0, 2, 0, 2.5),
  border: 0,
  borderRadius: '1em',
  background: tint(color.text, 8),
  fontSize: fontSize.small,
  cursor: 'pointer',
  'span&': { visibility: 'hidden' },
});

export interface Tag {
  value: string;
  label: string;
}

/** Chosen values, each a button that removes it. */
export function RemovableTags({
  tags,
  onRemove,
  children,
}: {
  tags: Tag[];
  onRemove: (value: string) => void;
  children?: ReactNode;
}): ReactElement | null {
  if (tags.length === 0 && !children) return null;
  return (
    <div className={row(1.5)}>
      {tags.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          className={tag}
          aria-label={`Remove ${label} button`}
          onClick={() => onRemove(value)}
        >
          {label}
          <Icon of={X} />
        </button>
      ))}
      {children}
    </div>
  );
}

export interface TagFieldProps extends FieldProps {
  name: string;
  placeholder?: string;
  value: string[];
  onChange: (tags: string[]) => void;
}

/** A list of short texts. Enter, a comma or leaving the field adds what was typed. */
export function TagField({ name, placeholder, value, onChange, ...field }: TagFieldProps): ReactElement {
  useSignals();
  const typed = useSignal('');
  const pending = typed.value.trim();

  function add(text: string): void {
    const added = text
      .split(',')
      .map((part) => part.trim())
      .filter(Boolean);
    if (added.length > 0) onChange([...new Set([...value, ...added])]);
    typed.value = '';
  }

  return (
    <Field {...field}>
      {(control) => (
        <>
          <input
            {...control}
            className={controlClass}
            name={name}
            placeholder={placeholder}
            value={typed.value}
            onChange={({ currentTarget }) =>
              currentTarget.value.includes(',')
                ? add(currentTarget.value)
                : (typed.value = currentTarget.value)
            }
            onBlur={() => add(typed.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
              event.preventDefault();
              add(typed.value);
            }}
          />
          <RemovableTags
            tags={value.map((text) => ({ value: text, label: text }))}
            onRemove={(removed) => onChange(value.filter((text) => text !== removed))}
          >
            {/* Holds the new tag's room. Else the press that adds it would move its own target away. */}
            {pending && !value.includes(pending) && (
              <span className={tag}>
                {pending}
                <Icon of={X} />
              </span>
            )}
          </RemovableTags>
        </>
      )}
    </Field>
  );
}
