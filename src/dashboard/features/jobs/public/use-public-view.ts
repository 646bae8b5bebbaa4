import { useCallback, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { TOPIC_KINDS } from '../../../../core/contract/marketplace-vocabulary.js';
import { getPublicPage } from '../../../../core/contract/routes/pages.js';
import type { PublicView } from '../../../../core/contract/schemas/public-pages.js';
import { publicRouteOf } from '../../../../core/domain/public-paths.js';
import { loadPublicLanguage } from '../../../../core/messages/public/public-language.js';
import { type RequestState, useRequest } from '../../../../ui/primitives/use-request.js';
import { api } from '../../../app/session.js';
import type { Spoken } from '../../../components/layout/public-layout.js';

const MAX_KEPT = 20;

export interface Shown extends Spoken {
  view: PublicView;
}

/** Back finds a page here in its first render, which lets the router restore the scroll position. */
const kept = new Map<string, Shown>();

/** A search follows the rest of its address by itself. */
function addressOf(pathname: string, search: string): string {
  const isSearch = ['home', ...TOPIC_KINDS].includes(publicRouteOf(pathname)?.route ?? '');
  const params = [...new URLSearchParams(search)].filter(
    ([name]) => name === 'lang' || (name === 'after' && !isSearch),
  );
  return `${pathname}?${new URLSearchParams(params).toString()}`;
}

const embedded = document.getElementById('page-data')?.textContent;
const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
/** A page from the browser's history may be days old. */
let arrived =
  embedded && arrival?.type !== 'back_forward'
    ? { address: addressOf(location.pathname, location.search), view: JSON.parse(embedded) as PublicView }
    : null;

async function load(url: string, signal: AbortSignal): Promise<Shown> {
  const view = arrived?.address === url ? arrived.view : await api.call(getPublicPage, { url }, { signal });
  arrived = null;
  const shown = { view, frame: view.frame, spoken: await loadPublicLanguage(view.frame.language) };
  kept.delete(url);
  kept.set(url, shown);
  for (const old of [...kept.keys()].slice(0, -MAX_KEPT)) kept.delete(old);
  return shown;
}

/** What the public page at this path shows: by default the present one. */
export function usePublicView(path?: string): RequestState<Shown> {
  const { pathname, search } = useLocation();
  const address = path ?? addressOf(pathname, search);
  const request = useRequest(useCallback((signal) => load(address, signal), [address]));
  const [meanwhile, setMeanwhile] = useState<{ address?: string; shown?: Shown }>({});
  const cameBack = useNavigationType() === NavigationType.Pop;
  if (meanwhile.address !== address)
    setMeanwhile({ address, shown: cameBack ? kept.get(address) : undefined });
  return { ...request, data: request.data ?? (meanwhile.address === address ? meanwhile.shown : undefined) };
}
