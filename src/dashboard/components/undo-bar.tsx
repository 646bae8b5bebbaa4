import { Undo2 } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { UNDO_SECONDS } from '../../core/contract/limits.js';
import type { Reply } from '../../core/contract/route.js';
import { Button } from '../../ui/primitives/button.js';
import { css } from '../../ui/styles/css.js';
import { caption } from '../../ui/styles/text.js';
import { color, hairline, radius, shadow, space } from '../../ui/styles/tokens.js';
import { toast } from '../app/toasts.js';

const bar = css({
  position: 'fixed',
  inset: 'auto 8px 12px',
  zIndex: 8,
  display: 'flex',
  alignItems: 'center',
  gap: space(4),
  width: 'fit-content',
  margin: '0 auto',
  padding: space(2, 2, 2, 4),
  border: hairline,
  borderRadius: radius,
  background: color.surface,
  boxShadow: shadow,
  lineHeight: 1.3,
  fontVariantNumeric: 'tabular-nums',
});

export interface Undoable {
  /** What was done, as a sentence. */
  text: string;
  /** When it was done, in milliseconds. */
  at: number;
}

export function secondsToUndo({ at }: Undoable): number {
  return Math.ceil(UNDO_SECONDS - (Date.now() - at) / 1000);
}

export function reportLateUndo({ tooLate }: Reply<'undoDecision'>): void {
  if (tooLate > 0)
    toast.warning(
      `Too late for ${tooLate === 1 ? 'one applicant' : `${tooLate} applicants`}: they have been told, or moved again.`,
    );
}

/** Shows the latest decision for as long as it can be taken back. */
export function UndoBar({
  latest,
  onUndo,
}: {
  latest: Undoable | undefined;
  onUndo: () => void;
}): ReactElement {
  const [, setTime] = useState(0);
  const seconds = latest ? secondsToUndo(latest) : 0;
  const isShown = seconds > 0;
  useEffect(() => {
    if (!isShown) return;
    const timer = setInterval(() => setTime(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [isShown]);

  // The live region is there before its text, or screen readers would miss the first.
  return (
    <div className={isShown ? bar : undefined} style={isShown ? undefined : { position: 'absolute' }}>
      <div>
        <p role="status">{isShown && latest?.text}</p>
        {isShown && <p className={caption}>Mail leaves in {seconds} s</p>}
      </div>
      {isShown && (
        <Button variant="secondary" icon={Undo2} onClick={onUndo}>
          Undo
        </Button>
      )}
    </div>
  );
}
