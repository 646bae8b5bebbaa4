import { css } from '../styles/css.js';
import { color, fontSize, space, tint } from '../styles/tokens.js';

/** Numbered steps along a line. A step's `data-state` may be `done` or `current`. */
export const stepList: string = css({
  counterReset: 'step',
  '&>li': {
    position: 'relative',
    counterIncrement: 'step',
    minHeight: '24px',
    padding: space(0, 0, 3, 9),
    lineHeight: '24px',
  },
  '&>li:last-child': { paddingBottom: 0 },
  '&>li::before': {
    content: 'counter(step)',
    position: 'absolute',
    left: 0,
    width: '24px',
    borderRadius: '50%',
    background: tint(color.text, 9),
    color: color.text,
    fontSize: '12px',
    fontWeight: 600,
    textAlign: 'center',
  },
  '&>li:not(:last-child)::after': {
    content: '""',
    position: 'absolute',
    inset: '27px auto 3px 11px',
    borderLeft: `2px solid ${color.border}`,
  },
  '&>[data-state=done]::before': { content: '"✓"', background: tint(color.accent, 14), color: color.accent },
  '&>[data-state=current]::before': { background: color.accent, color: color.onAccent },
  '&>[data-state=current]': { fontWeight: 600 },
  '& small': {
    marginLeft: space(2),
    color: color.muted,
    fontSize: fontSize.small,
    fontWeight: 400,
    whiteSpace: 'nowrap',
  },
});
