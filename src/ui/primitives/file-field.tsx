import { FileText, Upload } from 'lucide';
import type { ReactElement } from 'react';
import { useMessages } from '../messages/use-messages.js';
import { css, cx } from '../styles/css.js';
import { color, space } from '../styles/tokens.js';
import { buttonClass } from './button-class.js';
import { Field, type FieldProps } from './field.js';
import { Icon } from './icon.js';

// The real input lies unseen over the whole area, so that it takes clicks, keys and dropped files itself.
const area = css({
  position: 'relative',
  minHeight: '52px',
  padding: space(2, 3),
  fontWeight: 500,
  '& input': { position: 'absolute', inset: 0, width: '100%', opacity: 0, cursor: 'pointer' },
  '& span': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  '& b': { marginLeft: 'auto', color: color.accent, fontWeight: 600 },
  '&:has(:focus-visible)': { outline: `2px solid ${color.accent}`, outlineOffset: '2px' },
  '&:has([aria-invalid])': { borderColor: color.danger },
});

export interface FileFieldProps extends FieldProps {
  name: string;
  accept: string;
  /** The chosen file, or one that is already stored. */
  value: { name: string } | null;
  onChange: (file: File) => void;
}

export function FileField({ name, accept, value, onChange, ...field }: FileFieldProps): ReactElement {
  const { t } = useMessages();
  return (
    <Field {...field}>
      {(control) => (
        <div className={cx(buttonClass({ variant: 'upload' }), area)}>
          <Icon of={value ? FileText : Upload} />
          <span id={`${control.id}-file`}>{value?.name ?? t.chooseFile}</span>
          {value && <b>{t.replaceFile}</b>}
          <input
            {...control}
            aria-describedby={cx(`${control.id}-file`, control['aria-describedby'])}
            type="file"
            name={name}
            accept={accept}
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) onChange(file);
              // Otherwise choosing the same file again, once it is mended, would go unnoticed.
              currentTarget.value = '';
            }}
          />
        </div>
      )}
    </Field>
  );
}
