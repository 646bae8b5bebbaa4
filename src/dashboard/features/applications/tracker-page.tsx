import { type ReactElement, useCallback, useEffect, useMemo } from 'react';
import { useLocation } from 'react-router';
import { type Api, createApi } from '../../../core/api/api-client.js';
import { withSafeRepeats } from '../../../core/api/safe-repeats.js';
import { getTracker } from '../../../core/contract/routes/tracker.js';
import { trackerWords } from '../../../core/messages/tracker-words.js';
import { Avatar } from '../../../ui/primitives/avatar.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { css, cx } from '../../../ui/styles/css.js';
import { card, panel, row, stack } from '../../../ui/styles/layout.js';
import { muted } from '../../../ui/styles/text.js';
import { Logo } from '../../components/layout/logo.js';
import { useDocumentTitle } from '../../components/layout/page.js';
import { InLanguage, OwnTracker } from './own-tracker.js';

const column = cx(
  stack(5),
  css({ maxWidth: '640px', margin: '0 auto', padding: 'clamp(20px,6dvh,56px) 16px 48px' }),
);
const names = css({ flex: '1 1 180px', minWidth: 0, overflowWrap: 'anywhere' });

/** It acts by the link alone, whoever is signed in at this browser. */
function apiOf(token: string): Api {
  const send: typeof fetch = (url, init) =>
    fetch(url, { ...init, headers: { ...(init?.headers as object), Authorization: `Bearer ${token}` } });
  return withSafeRepeats(createApi({ base: '/api', fetch: send }), () => token);
}

export function TrackerPage(): ReactElement {
  const [token = '', id = ''] = /fhl_([\da-f-]{36})[\w.-]+/.exec(useLocation().hash) ?? [];
  const api = useMemo(() => apiOf(token), [token]);
  const { data, error, reload } = useRequest(
    useCallback(
      async (signal) => (id ? (await api.call(getTracker, { id }, { signal })).tracker : null),
      [api, id],
    ),
  );
  const language = data?.language ?? navigator.language;
  const words = trackerWords(language);
  useDocumentTitle(data?.jobTitle ?? 'Your application');

  // A link has no socket, so the page looks again whenever its reader comes back.
  useEffect(() => {
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, [reload]);

  return (
    <main className={column}>
      <InLanguage code={language}>
        {data ? (
          <div className={cx(card, stack())}>
            <div className={row(3)}>
              <Avatar name={data.company.name} url={data.company.logoUrl} size={48} isSquare />
              <div className={names}>
                <h1 dir="auto">{data.jobTitle}</h1>
                <p className={muted}>{data.company.name}</p>
              </div>
            </div>
            <p>{words.statuses[data.status]}</p>
            <OwnTracker tracker={data} api={api} onChange={reload} />
          </div>
        ) : data === null || (error && [401, 403, 404].includes(error.status)) ? (
          <div className={cx(card, stack(2))}>
            <h1>{words.expiredLink}</h1>
            <p className={muted}>{words.expiredLinkHint}</p>
          </div>
        ) : (
          <div className={panel}>
            {error ? <LoadFailure message={words.failed} onRetry={reload} /> : <Skeleton />}
          </div>
        )}
      </InLanguage>
      <Logo to="/" />
    </main>
  );
}
