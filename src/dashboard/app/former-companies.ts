import { atom, type WritableAtom } from 'nanostores';
import type { User } from '../../core/contract/schemas/profiles.js';
import { session } from './session.js';

/** The companies whose membership has ended while this tab was open, by name, the latest last. */
export const $formerCompanies: WritableAtom<string[]> = atom([]);

/** It rises whenever the person loses a right in their company, or leaves it. */
export const $lostRights: WritableAtom<number> = atom(0);

session.$user.listen((held, earlier) => {
  const [user, before] = [held, earlier] as (User | null)[];
  if (user?.id !== before?.id) $formerCompanies.set([]);
  else if (before?.company && before.company.id !== user?.company?.id)
    $formerCompanies.set([...$formerCompanies.get(), before.company.name]);
  const [was, is] = [before?.company, user?.company];
  if (user && user.id === before?.id && was && (was.id !== is?.id || was.rightsVersion !== is.rightsVersion))
    $lostRights.set($lostRights.get() + 1);
});
