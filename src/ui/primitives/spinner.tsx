import type { ReactElement } from 'react';
import { css } from '../styles/css.js';

const ring = css({
  '@keyframes f-spin': { to: { rotate: '1turn' } },
  display: 'inline-block',
  flex: 'none',
  width: '1em',
  height: '1em',
  border: '2px solid',
  borderRightColor: 'transparent',
  borderRadius: '50%',
  animation: 'f-spin .8s linear infinite',
});

export function Spinner(): ReactElement {
  return <span className={ring} aria-hidden />;
}
