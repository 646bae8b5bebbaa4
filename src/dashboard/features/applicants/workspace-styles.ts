import { css } from '../../../ui/styles/css.js';
import { color, hairline, space, tint } from '../../../ui/styles/tokens.js';
import { SIDE_BY_SIDE } from './use-place.js';

const WIDE = `@media ${SIDE_BY_SIDE}` as const;
const NARROW = `@media not all and ${SIDE_BY_SIDE}` as const;
/** The applicant's own room decides, because the list beside it can be hidden. */
const ROOMY = '@container (min-width:680px)';

export const searchMarks: string = css({
  '& ::highlight(applicant-search)': { backgroundColor: '#ffe27a', color: '#191d24' },
  '& canvas+div ::highlight(applicant-search)': { backgroundColor: '#ffd43b59', color: 'transparent' },
});

export const workspaceFrame: string = css({
  display: 'flex',
  flexDirection: 'column',
  gap: space(3),
  // In their usual place, toasts would cover the buttons that decide.
  'body:has(&)': { '--toast-top': '8px' },
  [NARROW]: {
    paddingBottom: space(12),
    '&[data-reading=true]>:is(header,[data-controls])': { display: 'none' },
  },
  // It takes some of the layout's margin, because every pixel goes to the résumé.
  [WIDE]: { height: 'max(560px,100dvh - 32px)', margin: '-16px' },
});

export const panes: string = css({
  flex: 1,
  minHeight: 0,
  [WIDE]: {
    display: 'grid',
    gridTemplate: 'minmax(0,1fr) / auto minmax(0,1fr)',
    overflow: 'hidden',
    '&>[role=status]': { alignSelf: 'start' },
    '&>:only-child': { gridColumn: '1/-1' },
  },
});

export const listPane: string = css({
  [WIDE]: {
    width: 'clamp(230px,19vw,320px)',
    overflowY: 'auto',
    borderRight: hairline,
    scrollPaddingTop: '48px',
  },
});

export const applicantPane: string = css({
  display: 'flex',
  flexDirection: 'column',
  containerType: 'inline-size',
  minHeight: 0,
});

export const applicantBody: string = css({
  flex: 1,
  minHeight: 0,
  [WIDE]: {
    overflowY: 'auto',
    [ROOMY]: {
      display: 'grid',
      gridTemplate: '"resume details" minmax(0,1fr) / minmax(0,1fr) clamp(250px,30%,380px)',
      '&>*': { overflowY: 'auto' },
      '&>:only-child': { gridColumn: '1/-1' },
    },
  },
  '&>*': { position: 'relative', outlineOffset: '-2px' },
  // In one column, the résumé comes straight after the answers.
  [NARROW]: {
    display: 'flex',
    flexDirection: 'column',
    '&>:first-child': { display: 'contents' },
    '& [data-follows-resume]': { order: 1 },
  },
});

export const detailsPane: string = css({
  gridArea: 'details',
  '&>*': { padding: space(3, 4) },
  '&>*+*': { borderTop: hairline },
  '& h3': { marginBottom: space(1), fontSize: '.93em' },
  fontSize: '.95em',
});

export const resumePane: string = css({
  gridArea: 'resume',
  background: tint(color.text, 7),
  [WIDE]: { scrollbarGutter: 'stable' },
});

export const typedText: string = css({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });
