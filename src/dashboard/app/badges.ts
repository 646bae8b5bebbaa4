import { onMount, type ReadableAtom } from 'nanostores';
import type { Badges } from '../../core/contract/schemas/notifications.js';
import { onChange } from '../../core/realtime/on-change.js';
import { BADGE_EVENTS, createBadges } from '../../core/stores/badges.js';
import { realtime } from './realtime.js';
import { api, session } from './session.js';

const store = createBadges(api);

/** It loads and stays up to date for as long as something shows it. */
export const $badges: ReadableAtom<Badges> = store.$badges;

onMount($badges, () => {
  void store.refresh();
  return onChange(realtime, BADGE_EVENTS, store.refresh);
});
session.onEnd(store.reset);

export function clearApplicantsBadge(jobId?: string): void {
  void store.markApplicationsSeen({ only: 'applicants', jobId });
}

export function clearDecisionsBadge(): void {
  void store.markApplicationsSeen({ only: 'decisions' });
}

export function clearInvitesBadge(): void {
  void store.markInvitesSeen();
}
