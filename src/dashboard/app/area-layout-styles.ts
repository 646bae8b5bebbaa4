import { css } from '../../ui/styles/css.js';
import { color, hairline, radius, shadow, space, tint } from '../../ui/styles/tokens.js';

const WIDE = '@media (min-width:900px)';

export const frame: string = css({ [WIDE]: { display: 'grid', gridTemplateColumns: '232px minmax(0,1fr)' } });

export const side: string = css({
  position: 'relative',
  zIndex: 10,
  display: 'flex',
  flexDirection: 'column',
  background: color.surface,
  borderBottom: hairline,
  [WIDE]: {
    position: 'sticky',
    top: 0,
    height: '100dvh',
    overflowY: 'auto',
    borderBottom: 0,
    borderRight: hairline,
  },
});

export const bar: string = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  flex: 'none',
  height: '56px',
  padding: space(0, 2, 0, 4),
  '&[data-news=true] button::after': {
    content: '""',
    position: 'absolute',
    margin: '-18px -20px 0 0',
    padding: '4px',
    borderRadius: '50%',
    background: color.accent,
  },
  [WIDE]: { height: '68px', paddingLeft: space(5), '& button': { display: 'none' } },
});

export const menu: string = css({
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  gap: space(3),
  padding: space(0, 3, 3),
  '&>:nth-child(2)': { marginTop: 'auto' },
  '@media (max-width:899.9px)': {
    position: 'absolute',
    inset: '100% 0 auto',
    background: color.surface,
    boxShadow: shadow,
    clipPath: 'inset(0 0 -60px)',
    '[data-open=false] &': { display: 'none' },
  },
});

export const link: string = css({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: space(2.5),
  padding: space(2, 2.5),
  borderRadius: radius,
  color: color.muted,
  fontWeight: 500,
  textDecoration: 'none',
  '&:hover': { background: tint(color.text, 5), color: color.text },
  '&[aria-current]': { background: tint(color.accent), color: color.accent, fontWeight: 600 },
});

export const account: string = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  alignItems: 'center',
  gap: space(2),
  padding: space(3, 0, 0, 1),
  borderTop: hairline,
  lineHeight: 1.3,
  '& p': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

export const content: string = css({ padding: space(5, 4, 8), [WIDE]: { padding: space(8) } });
