import { SearchX } from 'lucide';
import type { ReactElement } from 'react';
import { PUBLIC_PATHS } from '../../core/domain/public-paths.js';
import { buttonClass } from '../primitives/button-class.js';
import { Icon } from '../primitives/icon.js';
import { css, cx } from '../styles/css.js';
import { card, stack } from '../styles/layout.js';
import { muted } from '../styles/text.js';
import { color, space } from '../styles/tokens.js';
import { PageLink } from './page-link.js';
import { useVisit } from './visit.js';

const centred = css({
  justifyItems: 'center',
  textAlign: 'center',
  '&>svg': { marginTop: space(8), color: color.accent },
  '&>a': { marginBottom: space(8) },
});

export function MissingPage({
  title,
  listPath = PUBLIC_PATHS.home,
}: {
  title: string;
  listPath?: string;
}): ReactElement {
  const { words } = useVisit();
  return (
    <div className={cx(card, stack(3), centred)}>
      <Icon of={SearchX} size={32} />
      <h1>{title}</h1>
      <p className={muted}>{words.missingHint}</p>
      <PageLink href={listPath} className={buttonClass({ variant: 'primary' })}>
        {words.seeJobs}
      </PageLink>
    </div>
  );
}
