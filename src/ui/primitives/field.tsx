import { type ReactElement, type ReactNode, useId } from 'react';
import { useMessages } from '../messages/use-messages.js';
import { css, cx } from '../styles/css.js';
import { stack } from '../styles/layout.js';
import { caption, muted, visuallyHidden } from '../styles/text.js';
import { color, fontSize } from '../styles/tokens.js';

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  isOptional?: boolean;
  /** Keeps the label for screen readers only, as in a toolbar. */
  hidesLabel?: boolean;
}

/** What ties a control to its label, hint and error. */
export interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

const frame = cx(stack(1.5), css({ position: 'relative' }));
const labelText = css({
  fontWeight: 600,
  fontSize: '.93em',
  '& span': { fontWeight: 400 },
  'legend&': { marginBottom: '6px' },
});
const errorText = css({ color: color.danger, fontSize: fontSize.small, fontWeight: 500 });

export interface FieldFrameProps extends FieldProps {
  /** Makes it a fieldset, for several controls under one label. */
  isGroup?: boolean;
  children: (control: ControlProps) => ReactNode;
}

export function Field({
  label,
  hint,
  error,
  isOptional,
  hidesLabel,
  isGroup,
  children,
}: FieldFrameProps): ReactElement {
  const { t } = useMessages();
  const id = useId();
  const describedBy = cx(error && `${id}-error`, Boolean(hint) && `${id}-hint`) || undefined;
  const [Frame, Label] = isGroup ? (['fieldset', 'legend'] as const) : (['div', 'label'] as const);
  return (
    <Frame className={frame}>
      <Label htmlFor={isGroup ? undefined : id} className={hidesLabel ? visuallyHidden : labelText}>
        {label}
        {isOptional && <span className={muted}> ({t.optional})</span>}
      </Label>
      {children({ id, 'aria-describedby': describedBy, 'aria-invalid': error ? true : undefined })}
      {error && (
        <p id={`${id}-error`} className={errorText} role="alert">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className={caption}>
          {hint}
        </p>
      )}
    </Frame>
  );
}
