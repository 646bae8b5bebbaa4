import { css } from '../../../../ui/styles/css.js';
import { color, hairline, radius, space, tint } from '../../../../ui/styles/tokens.js';

export const lanes: string = css({
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(min(176px,72vw),1fr)',
  gap: space(2),
  position: 'relative',
  overflowX: 'auto',
  paddingBottom: space(14),
  scrollSnapType: 'x proximity',
});

export const lane: string = css({
  display: 'flex',
  flexDirection: 'column',
  gap: space(2),
  minHeight: '50dvh',
  padding: space(2),
  borderRadius: `calc(${radius}*1.5)`,
  background: tint(color.text, 7),
  scrollSnapAlign: 'start',
  '&[data-over=true]': { background: tint(color.accent, 14), boxShadow: `inset 0 0 0 2px ${color.accent}` },
  '&>header': { minHeight: '44px', padding: space(0.5, 1) },
  '& h2': {
    display: 'flex',
    justifyContent: 'space-between',
    gap: space(2),
    fontSize: '.95em',
    overflowWrap: 'anywhere',
  },
  '& h2 span': { color: color.muted, fontWeight: 500 },
});

export const personCard: string = css({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: space(1),
  padding: space(2, 2.5),
  border: hairline,
  borderRadius: radius,
  background: color.surface,
  lineHeight: 1.35,
  cursor: 'grab',
  '&:has(:checked)': { borderColor: color.accent, boxShadow: `inset 0 0 0 1px ${color.accent}` },
  '& a': {
    minHeight: '24px',
    marginRight: '26px',
    color: color.text,
    fontWeight: 600,
    lineHeight: '24px',
    textDecoration: 'none',
    overflowWrap: 'anywhere',
  },
  '& a:hover': { textDecoration: 'underline' },
  '& label': {
    position: 'absolute',
    inset: '4px 3px auto auto',
    display: 'flex',
    padding: '7px',
    cursor: 'pointer',
  },
  '& input': { width: '17px', height: '17px', margin: 0 },
});
