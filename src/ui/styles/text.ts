import { css } from './css.js';
import { color, fontSize } from './tokens.js';

export const muted: string = css({ color: color.muted });
export const caption: string = css({ color: color.muted, fontSize: fontSize.small });

/** Read by screen readers, and not drawn. */
export const visuallyHidden: string = css({
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});
