import { useStore } from '@nanostores/react';
import { Undo2, X } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { css } from '../../../ui/styles/css.js';
import { caption } from '../../../ui/styles/text.js';
import { color, hairline, radius, shadow, space } from '../../../ui/styles/tokens.js';
import { useLiveRefresh } from '../../app/realtime.js';
import {
  $undoables,
  forgetUndoables,
  latestOf,
  loadUndoables,
  type Undoable,
  undoLatest,
} from './undoables.js';

const bar = css({
  position: 'fixed',
  inset: 'auto 8px 12px',
  zIndex: 8,
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  width: 'fit-content',
  margin: '0 auto',
  padding: space(2, 2, 2, 4),
  border: hairline,
  borderRadius: radius,
  background: color.surface,
  boxShadow: shadow,
  lineHeight: 1.3,
  fontVariantNumeric: 'tabular-nums',
  '&>div': { marginRight: space(3), overflowWrap: 'anywhere' },
  '& button': { flex: 'none' },
});

function detailOf({ until, decision }: Undoable): string {
  if (!until) return 'Saving…';
  const wait = `${Math.ceil((until - Date.now()) / 1000)} s`;
  if (!decision) return `${wait} to undo`;
  const { count, mailCount } = decision;
  if (mailCount === 0) return 'No mail leaves';
  return `Mail ${mailCount < count ? `to ${mailCount} of them ` : ''}leaves in ${wait}`;
}

/** Shows the latest decision, or deleted note, on every screen for as long as it can be taken back. */
export function UndoBar(): ReactElement {
  const latest = latestOf(useStore($undoables));
  const [, setTime] = useState(0);
  const [dismissed, setDismissed] = useState<unknown>();
  const identity = latest?.decision?.id ?? latest?.takeBack;
  const shown = identity === dismissed ? undefined : latest;
  const isOffered = latest !== undefined;

  useEffect(() => {
    void loadUndoables();
    return forgetUndoables;
  }, []);
  useLiveRefresh([], loadUndoables);
  useLiveRefresh(['application.updated', 'application.deleted'], () => isOffered && loadUndoables());
  useEffect(() => {
    if (!isOffered) return;
    const timer = setInterval(() => setTime(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [isOffered]);

  // The live region is there before its text, or screen readers would miss the first.
  return (
    <div className={shown && bar} style={shown ? undefined : { position: 'absolute' }}>
      <div>
        <p aria-live="polite">{shown?.text}</p>
        {shown && <p className={caption}>{detailOf(shown)}</p>}
      </div>
      {shown && (
        <>
          <Button variant="secondary" icon={Undo2} onClick={undoLatest}>
            Undo
          </Button>
          <Button variant="circle" icon={X} label="Dismiss" onClick={() => setDismissed(() => identity)} />
        </>
      )}
    </div>
  );
}
