import { useCallback, useEffect } from 'react';
import type { Route } from '../../../core/contract/route.js';
import { getUser } from '../../../core/contract/routes/profiles.js';
import type { Profile, User } from '../../../core/contract/schemas/profiles.js';
import { type RequestState, useRequest } from '../../../ui/primitives/use-request.js';
import { api, session, useUser } from '../../app/session.js';

/** Well within the life of a signed link. */
const RENEW_LINKS_MS = 4 * 60_000;

/** The résumé's and the images' links expire, so an open profile fetches new ones. */
function useRenewal(renew: () => void): void {
  useEffect(() => {
    const renewIfSeen = (): void => void (document.hidden || renew());
    const timer = setInterval(renewIfSeen, RENEW_LINKS_MS);
    document.addEventListener('visibilitychange', renewIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', renewIfSeen);
    };
  }, [renew]);
}

export function useProfile(id: string, route: Route<'getUser'> = getUser): RequestState<Profile> {
  const request = useRequest(
    useCallback(
      async (signal: AbortSignal): Promise<Profile> => (await api.call(route, { id }, { signal })).user,
      [id, route],
    ),
  );
  useRenewal(request.reload);
  return request;
}

async function renewOwn(): Promise<void> {
  const held = session.$user.get();
  const reply = held && (await api.call(getUser, { id: held.id }).catch(() => null));
  // A save that came back meanwhile is newer.
  if (reply && 'visibility' in reply.user && session.$user.get() === held) session.setUser(reply.user);
}

const renewOwnSoon = (): void => void renewOwn();

export function useOwnProfile(): User {
  useEffect(renewOwnSoon, []);
  useRenewal(renewOwnSoon);
  return useUser();
}
