import type { ComponentProps, ReactElement } from 'react';
import { AUTH_PATHS } from '../../core/domain/paths.js';
import { inLanguage, publicRouteOf } from '../../core/domain/public-paths.js';
import { useVisit } from './visit.js';

function isScreen(href: string): boolean {
  const [path = ''] = href.split(/[?#]/);
  return href.startsWith('/') && (path.startsWith(AUTH_PATHS.entry) || publicRouteOf(path) !== undefined);
}

/** A link that keeps the page's language. */
export function PageLink({ href, ...anchor }: ComponentProps<'a'> & { href: string }): ReactElement {
  const visit = useVisit();
  const target = inLanguage(href, visit);
  return (
    <a
      href={target}
      onClick={(event) => {
        if (!visit.open || !isScreen(href) || event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        visit.open(target);
      }}
      {...anchor}
    />
  );
}
