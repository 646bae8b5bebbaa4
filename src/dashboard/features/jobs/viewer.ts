import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, useState } from 'react';
import { updateUser } from '../../../core/contract/routes/profiles.js';
import type { User } from '../../../core/contract/schemas/profiles.js';
import { isTimeZone } from '../../../core/domain/calendar.js';
import { isCountryCode } from '../../../core/domain/countries.js';
import type { Whereabouts } from '../../../core/domain/eligibility.js';
import { browserTimeZone, guessCountry } from '../../../ui/jobs/guess-whereabouts.js';
import { api, session, storage } from '../../app/session.js';

const PLACE_KEY = 'farhire:place';

function storedPlace(): Whereabouts | null {
  const stored = storage.getItem(PLACE_KEY);
  if (stored === null) return null;
  const [country = '', timeZone = ''] = stored.split(' ');
  return {
    country: isCountryCode(country) ? country : null,
    timeZone: isTimeZone(timeZone) ? timeZone : null,
  };
}

const $browserPlace = atom<Whereabouts>(storedPlace() ?? { timeZone: browserTimeZone() });
if (!storedPlace()) void guessCountry($browserPlace, api);

export interface Viewer {
  user: User | null;
  /** False while a stored session is being checked. */
  isKnown: boolean;
  /** What the profile says, and otherwise what was chosen in this browser or guessed from it. */
  place: Whereabouts;
}

/** Who is looking at a job, on a page with or without the guard. */
export function useViewer(): Viewer {
  const user = useStore(session.$user) as User | null;
  const fallback = useStore($browserPlace);
  const [isKnown, setKnown] = useState(() => user !== null || !session.vault.read());
  useEffect(() => void session.restore().then(() => setKnown(true)), []);
  const place = {
    country: user?.country ?? fallback.country,
    timeZone: user?.timeZone ?? fallback.timeZone,
    workingHours: user?.workingHours,
  };
  return { user, isKnown, place };
}

export async function correctPlace({ country, timeZone }: Whereabouts): Promise<void> {
  const userId = session.$user.get()?.id;
  if (userId) session.setUser((await api.call(updateUser, { userId, country, timeZone })).user);
  storage.setItem(PLACE_KEY, `${country ?? ''} ${timeZone ?? ''}`);
  $browserPlace.set({ country, timeZone });
}
