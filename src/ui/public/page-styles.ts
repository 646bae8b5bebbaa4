import { css, cx } from '../styles/css.js';
import { panel } from '../styles/layout.js';
import { rootClass } from '../styles/root.js';
import { color, space } from '../styles/tokens.js';

/** For `body`, and for the server's drawing that stands in for it. */
export const pageClass: string = cx(
  rootClass,
  css({
    minHeight: '100dvh',
    background: color.subtle,
    fontFamily: "system-ui,-apple-system,'Segoe UI',Roboto,Inter,sans-serif",
  }),
);

export const skipLink: string = css({
  position: 'fixed',
  top: space(2),
  left: space(2),
  zIndex: 20,
  padding: space(2, 3),
  background: color.surface,
  '&:not(:focus)': { clipPath: 'inset(50%)' },
});

export const clippedPanel: string = `${panel} ${css({ overflow: 'clip' })}`;
