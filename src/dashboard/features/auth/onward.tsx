import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import type { User } from '../../../core/contract/schemas/profiles.js';
import { forgetReturnPath, returnPath } from '../../../core/session/redirects.js';
import { homeOf, storage } from '../../app/session.js';
import { finishSignUp } from './sign-up-memory.js';

/** Leads someone who is signed in to where they were going, or home. */
export function Onward({ user, asked }: { user: User; asked: string | null }): null {
  const navigate = useNavigate();
  const home = homeOf(user);
  useEffect(() => {
    const destination = returnPath(storage, asked) ?? home;
    forgetReturnPath(storage);
    finishSignUp();
    void navigate(destination, { replace: true });
  }, [asked, home, navigate]);
  return null;
}
