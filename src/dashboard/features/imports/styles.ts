import { css, cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { color, space } from '../../../ui/styles/tokens.js';

/** A list's item: its text, and what stands at its end. */
export const listLine: string = cx(
  row(3),
  css({
    padding: space(3, 4),
    '&>:first-child': { flex: '1 1 180px', minWidth: 0 },
    '& b': { fontWeight: 600, overflowWrap: 'anywhere' },
    '& b a': { color: color.text, textDecoration: 'none' },
    '& b a:hover': { textDecoration: 'underline' },
  }),
);
