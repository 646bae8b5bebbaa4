import { X } from 'lucide';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useMessages } from '../messages/use-messages.js';
import { css, cx } from '../styles/css.js';
import { muted } from '../styles/text.js';
import { color, hairline, radius, shadow, space } from '../styles/tokens.js';
import { Button } from './button.js';

const box = css({
  width: 'calc(100vw - 16px)',
  maxWidth: '540px',
  maxHeight: 'calc(100dvh - 32px)',
  padding: 0,
  border: hairline,
  borderRadius: `calc(${radius}*1.5)`,
  background: color.surface,
  color: color.text,
  boxShadow: shadow,
  overscrollBehavior: 'contain',
  scrollPaddingBlock: '110px 40px',
  '&::backdrop': { background: '#0b0e1399' },
});

const wide = css({ maxWidth: '860px' });

const top = css({
  position: 'sticky',
  top: 0,
  zIndex: 1,
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'center',
  gap: space(3),
  padding: space(3, 3, 3, 5),
  borderBottom: hairline,
  background: color.surface,
});

const body = css({ padding: space(5) });

export interface DialogProps {
  title: string;
  subtitle?: string;
  isWide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Modal for as long as it is rendered. The focus starts on `[data-autofocus]` or the first field. */
export function Dialog({ title, subtitle, isWide, onClose, children }: DialogProps): ReactElement {
  const { t } = useMessages();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    (
      element?.querySelector<HTMLElement>('[data-autofocus]') ??
      element?.querySelector<HTMLElement>('input,textarea,select')
    )?.focus();
    // Closing, unlike removing, gives the focus back to what opened it.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={cx(box, isWide && wide)}
      part="dialog"
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className={top}>
        <div>
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p className={muted}>{subtitle}</p>}
        </div>
        <Button variant="circle" icon={X} label={t.close} onClick={onClose} />
      </div>
      <div className={body}>{children}</div>
    </dialog>
  );
}
