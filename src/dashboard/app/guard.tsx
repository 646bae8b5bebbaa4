import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect } from 'react';
import { Outlet, useNavigate } from 'react-router';
import { getUser } from '../../core/contract/routes/profiles.js';
import { api, session } from './session.js';

export function Guard(): ReactElement | null {
  const user = useStore(session.$user);
  const navigate = useNavigate();

  useEffect(() => {
    if (user) return;
    const toSignIn = (): void =>
      void navigate(`/auth?redirect=${encodeURIComponent(location.pathname + location.search)}`, {
        replace: true,
      });
    const id = session.vault.read()?.userId;
    if (id) api.call(getUser, { id }).then((reply) => 'visibility' in reply.user && session.setUser(reply.user), toSignIn);
    else toSignIn();
  }, [user, navigate]);

  return user && <Outlet />;
}
