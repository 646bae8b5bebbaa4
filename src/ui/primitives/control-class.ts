import { css } from '../styles/css.js';
import { color, radius, space, tint } from '../styles/tokens.js';

/** The look of an input, a select and a text area. */
export const controlClass: string = css({
  width: '100%',
  minHeight: '38px',
  padding: space(1.5, 3),
  // Dark enough for the 3:1 contrast that a control's edge needs.
  border: `1px solid ${tint(color.text, 48)}`,
  borderRadius: radius,
  background: color.surface,
  '&::placeholder': { color: color.muted },
  '&:focus-visible': { outlineOffset: '-1px' },
  '&[aria-invalid=true]': { borderColor: color.danger, outlineColor: color.danger },
  '&:disabled': { opacity: 0.6 },
  // iOS zooms the page when a smaller text field gets the focus.
  '@media (pointer:coarse)': { fontSize: 'max(1em,16px)' },
});
