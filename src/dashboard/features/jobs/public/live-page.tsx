import type { ReactElement, ReactNode } from 'react';
import type { PublicView } from '../../../../core/contract/schemas/public-pages.js';
import { LoadFailure, Skeleton } from '../../../../ui/primitives/load-states.js';
import type { RequestState } from '../../../../ui/primitives/use-request.js';
import { MissingPage } from '../../../../ui/public/missing-page.js';
import { contentClass } from '../../../../ui/public/section-styles.js';
import { card } from '../../../../ui/styles/layout.js';
import { useDocumentTitle } from '../../../components/layout/page.js';
import { LiveFrame } from '../../../components/layout/public-layout.js';
import { ReplacesStaticPage } from '../../../components/layout/static-page.js';
import { usePublicView } from './use-public-view.js';

export function Pending({ error, reload }: Pick<RequestState<unknown>, 'error' | 'reload'>): ReactElement {
  return (
    <div className={card}>
      {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton rows={4} />}
    </div>
  );
}

export function Titled({ title }: { title: string }): null {
  useDocumentTitle(title);
  return null;
}

/** Loads the public page at the present address, and takes the place of the server's drawing of it. */
export function LivePage({ children }: { children: (view: PublicView) => ReactNode }): ReactElement {
  const request = usePublicView();
  const { view } = request.data ?? {};
  return (
    <LiveFrame shown={request.data}>
      {view ? (
        <>
          <ReplacesStaticPage />
          <Titled title={view.title} />
          {view.page.kind === 'missing' ? (
            <div className={contentClass}>
              <MissingPage title={view.title} />
            </div>
          ) : (
            children(view)
          )}
        </>
      ) : (
        <div className={contentClass}>
          <Pending {...request} />
        </div>
      )}
    </LiveFrame>
  );
}
