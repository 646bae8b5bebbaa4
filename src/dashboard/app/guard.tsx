import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Outlet, useNavigate } from 'react-router';
import { AUTH_PATHS, CONNECT_PATH } from '../../core/domain/paths.js';
import { divertVisitor, signInPath } from '../../core/session/redirects.js';
import { $lostRights } from './former-companies.js';
import { realtime, useLiveRefresh } from './realtime.js';
import { refreshUser, session, storage } from './session.js';

function wayOut(wasSignedIn: boolean): string {
  const { pathname, search } = location;
  if (!wasSignedIn && !session.vault.read()) return divertVisitor(storage, pathname, search);
  // Whoever signs in after a log-out may be someone else, with no use for this screen.
  // The sign-in window is the exception: there, a log-out is how one changes the account.
  return session.hasLoggedOut() && pathname !== CONNECT_PATH
    ? AUTH_PATHS.entry
    : signInPath(pathname + search);
}

/** It checks that someone is signed in. What their role may do is for the server to say. */
export function Guard(): ReactElement | null {
  const userId = useStore(session.$user)?.id;
  const navigate = useNavigate();
  const wasSignedIn = useRef(false);
  const lostRights = useStore($lostRights);
  useLiveRefresh(['user.updated', 'company.updated', 'plan.updated'], refreshUser);

  useEffect(() => {
    if (userId) {
      wasSignedIn.current = true;
      realtime.open(userId);
      return realtime.close;
    }
    let isShown = true;
    void session.restore().then((isSignedIn) => {
      if (!isShown || isSignedIn) return;
      const state = { wasSignedOut: wasSignedIn.current && !session.hasLoggedOut() && !session.vault.read() };
      void navigate(wayOut(wasSignedIn.current), { replace: true, state });
    });
    return () => void (isShown = false);
  }, [userId, navigate]);

  // The end of a right starts every screen afresh, so that none goes on showing what it had loaded.
  return userId ? <Outlet key={`${userId} ${lostRights}`} /> : null;
}
