import { css } from '../styles/css.js';
import { color, hairline, space, tint } from '../styles/tokens.js';

export const GUTTER = 'max(16px,(100% - 1080px)/2)';

/** A page's content, in from the window's edges. */
export const contentClass: string = css({ padding: `clamp(20px,3vw,28px) ${GUTTER} 56px` });

/** A band across the window, with faint meridians behind the heading. */
export const heroClass: string = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: space(3),
  padding: `clamp(22px,5vw,60px) ${GUTTER} clamp(20px,4vw,48px)`,
  borderBottom: hairline,
  background: `radial-gradient(90% 150% at 0 0,${tint(color.accent, 9)} 45%,transparent),repeating-radial-gradient(circle at 88% 130%,transparent 0 46px,${tint(color.accent, 24)} 47px,transparent 48px),${tint(color.accent, 5)}`,
  '& h1': {
    maxWidth: '22em',
    fontSize: 'clamp(27px,4.6vw,48px)',
    fontWeight: 700,
    lineHeight: 1.1,
    letterSpacing: '-.025em',
  },
  '& h1 span,& svg': { color: color.accent },
  '& p': { maxWidth: '44em', whiteSpace: 'pre-line' },
  '& ul': { display: 'flex', flexWrap: 'wrap', gap: space(1, 6) },
  '& svg': { marginRight: space(2) },
  '& :is(p,ul)': { color: color.muted, fontSize: 'clamp(15px,1.5vw,17px)' },
});

/** Its second child stands beside the first where there is room, and below it otherwise. */
export const withAside: string = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'start',
  gap: space(5),
  '&>*': { minWidth: 0 },
  '&>:first-child': { flex: '999 1 540px' },
  '&>:nth-child(2)': { flex: '1 1 310px' },
});

export const sectionTitle: string = css({ fontSize: '1.33em', fontWeight: 700, letterSpacing: '-.015em' });

/** On a phone it stays under the thumb, however long the description. */
export const actionBar: string = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  '&>:last-child': { marginLeft: space(1) },
  '@media (max-width:599px)': {
    position: 'fixed',
    inset: 'auto 0 0',
    zIndex: 5,
    padding: space(2, 4, 2, 2),
    borderTop: hairline,
    background: color.surface,
    '&>:last-child': { flex: 1 },
    ':is(#app,#static-page):has(&)': { paddingBottom: '60px' },
    'html:has(&)': { scrollPaddingBottom: '70px' },
  },
});
