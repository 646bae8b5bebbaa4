import { atom, type WritableAtom } from 'nanostores';
import { errorFrom } from '../../core/api/api-error.js';

/** Only that company's owner can do anything about the plan of a team that one tries to join. */
const ABOUT_ANOTHER_COMPANY = /\/company\/invitations\/[^/]+\/accept$/;

/** The server's words for the limit that was just met, until they are dismissed. */
export const $planLimit: WritableAtom<string | null> = atom<string | null>(null);

/** Every call's answer passes through here, so that no screen has to look for a 402 itself. */
export async function noticePlanLimit(response: Response): Promise<Response> {
  if (response.status === 402 && !ABOUT_ANOTHER_COMPANY.test(response.url))
    $planLimit.set((await errorFrom(response.clone())).message);
  return response;
}
