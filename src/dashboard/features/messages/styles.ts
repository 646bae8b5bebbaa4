import { css } from '../../../ui/styles/css.js';
import { color, fontSize, hairline, space, tint } from '../../../ui/styles/tokens.js';

const NARROW = '@media (max-width:719.9px)';

/** Fills what the layout leaves of the window, so that only the list and the messages scroll. */
export const panes: string = css({
  display: 'grid',
  gridTemplate: 'minmax(0,1fr) / minmax(240px,32%) minmax(0,1fr)',
  height: 'calc(100dvh - 109px)',
  minHeight: '300px',
  maxWidth: '1200px',
  margin: '0 auto',
  overflow: 'hidden',
  '@media (min-width:900px)': { height: 'calc(100dvh - 64px)' },
  '&>*': { display: 'flex', flexDirection: 'column' },
  '&>:first-child': { borderRight: hairline },
  [NARROW]: {
    gridTemplateColumns: 'minmax(0,1fr)',
    height: 'calc(100dvh - 57px)',
    margin: space(-5, -4, -8),
    border: 0,
    borderRadius: 0,
    '&>:first-child': { borderRight: 0 },
    '&[data-pane=chat]>:first-child,&[data-pane=list]>:last-child': { display: 'none' },
  },
});

export const narrowOnly: string = css({ '@media (min-width:720px)': { display: 'none' } });
export const centred: string = css({ margin: 'auto' });
export const oneLine: string = css({ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });
export const scrolling: string = css({ position: 'relative', flex: 1, minHeight: 0, overflowY: 'auto' });

export const listHead: string = css({
  display: 'grid',
  gap: space(3),
  padding: space(4),
  borderBottom: hairline,
});

export const chatRow: string = css({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  alignItems: 'center',
  columnGap: space(3),
  padding: space(3, 4),
  color: color.text,
  textDecoration: 'none',
  outlineOffset: '-2px',
  '&>:first-child': { gridRow: 'span 2' },
  '&:hover': { background: tint(color.text, 4) },
  '&[aria-current]': { background: tint(color.accent, 7), boxShadow: `inset 3px 0 ${color.accent}` },
  '& strong': { fontWeight: 500 },
  '&[data-unread=true] strong': { fontWeight: 700 },
  '&[data-unread=false] p': { gridColumn: 'span 2' },
  '&[data-unread=true] p': { color: color.text },
});

export const chatHead: string = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  padding: space(2.5, 3),
  borderBottom: hairline,
  '& h2': { flex: 1, minWidth: 0, padding: space(1), fontSize: '1em' },
  '& h2 a': { color: 'inherit', textDecoration: 'none' },
  '& h2 a:hover': { textDecoration: 'underline' },
});

/** Reversed, so that it opens at its end and stays put when older messages are added above. */
export const log: string = css({
  display: 'flex',
  flexDirection: 'column-reverse',
  outlineOffset: '-2px',
  '&>*': { flex: 'none' },
});

export const messages: string = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: space(0.75),
  padding: space(3, 4),
});

export const divider: string = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(3),
  marginTop: space(3),
  color: color.muted,
  fontSize: fontSize.small,
  '&::before,&::after': { content: '""', flex: 1, borderTop: hairline },
  '&[data-new=true]': { color: color.accent, fontWeight: 600 },
});

export const entry: string = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  justifyItems: 'start',
  gap: space(0.75),
  '&[data-own=true]': { justifyItems: 'end' },
  '& header': { marginTop: space(2.5), color: color.muted, fontSize: fontSize.small },
});

export const bubble: string = css({
  maxWidth: 'min(85%,36em)',
  padding: space(1.75, 3),
  borderRadius: '14px',
  background: tint(color.text, 7),
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  '& a': { color: 'inherit' },
  '[data-own=true]>&': { background: color.accent, color: color.onAccent },
  '[data-own=true][data-unsent]>&': { background: tint(color.accent, 14), color: color.text },
});

/** A bubble with its report button, which a mouse finds by hovering. */
export const received: string = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  width: '100%',
  '&>button': { color: color.muted },
  '@media (hover:hover)': { '&:not(:hover,:focus-within)>button': { opacity: 0 } },
});

export const refusal: string = css({ color: color.danger, fontSize: fontSize.small, textAlign: 'end' });

export const foot: string = css({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: space(2),
  padding: space(3),
  borderTop: hairline,
});

export const jump: string = css({
  position: 'absolute',
  right: space(4),
  bottom: `calc(100% + ${space(3)})`,
});

export const composer: string = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  alignItems: 'end',
  gap: space(2),
  '& textarea': { minHeight: '38px', maxHeight: '30dvh', resize: 'none' },
});

export const older: string = css({ paddingTop: space(3), textAlign: 'center' });

/** Covers the foot of the last message: while any of it is in view, the chat counts as read. */
export const end: string = css({ height: '40px', marginTop: '-40px', pointerEvents: 'none' });
