import type { WritableAtom } from 'nanostores';
import type { Api } from '../../core/api/api-client.js';
import { getZoneCountry } from '../../core/contract/routes/system.js';
import type { Whereabouts } from '../../core/domain/eligibility.js';

export function browserTimeZone(): string | undefined {
  // The first use of `Intl` on a page reads the browser's locale data, which `Temporal` has no need of.
  const { Temporal } = globalThis as { Temporal?: { Now: { timeZoneId: () => string } } };
  const timeZone = Temporal?.Now.timeZoneId() ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  // A browser that cannot tell its zone gives a name that it refuses itself.
  return timeZone === 'Etc/Unknown' ? undefined : timeZone;
}

/**
 * Adds the country of the place's time zone, unless the place is changed first. The browser's language is no guide,
 * as en-US is used everywhere, and asking `Intl` for each country's zones blocks the page for a second.
 */
export async function guessCountry($place: WritableAtom<Whereabouts>, api: Api): Promise<void> {
  const place = $place.get();
  const { timeZone } = place;
  const found = timeZone && (await api.call(getZoneCountry, { timeZone }).catch(() => null));
  if (found && $place.get() === place) $place.set({ ...place, ...found });
}
