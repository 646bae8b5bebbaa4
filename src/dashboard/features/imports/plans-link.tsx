import type { ReactElement } from 'react';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';

/** In another tab, so that a review keeps its choices. */
export function PlansLink(): ReactElement {
  return (
    <a href={EMPLOYER_PATHS.upgrade} target="_blank" rel="noreferrer">
      See&nbsp;the&nbsp;plans
    </a>
  );
}
