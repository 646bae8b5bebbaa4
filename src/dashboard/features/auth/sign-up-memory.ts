import { readJson } from '../../../core/session/storage.js';
import { storage } from '../../app/session.js';

const UNDER_WAY = 'show_signup_notification';
const REGISTRATION = 'registration';

/** In memory only: the password that was tried at a login before its address was proved. */
let tried: { email: string; password: string } | undefined;

const normalized = (email: string): string => email.trim().toLowerCase();

export function markSignUpUnderWay(): void {
  storage.setItem(UNDER_WAY, 'true');
}

export function isSignUpUnderWay(): boolean {
  return storage.getItem(UNDER_WAY) === 'true';
}

export function abandonSignUp(): void {
  storage.removeItem(UNDER_WAY);
  tried = undefined;
}

export function finishSignUp(): void {
  abandonSignUp();
  storage.removeItem(REGISTRATION);
}

export function keepRegistrationKey(email: string, key: string): void {
  storage.setItem(REGISTRATION, JSON.stringify({ email: normalized(email), key }));
}

export function keepTriedPassword(email: string, password: string): void {
  tried = { email: normalized(email), password };
}

/** What shows the server that this is who registered the address; null where this browser holds nothing. */
export function claimFor(email: string): { registrationKey: string } | { password: string } | null {
  if (tried?.email === normalized(email)) return { password: tried.password };
  const kept = readJson(storage, REGISTRATION) as { email?: string; key: string } | null;
  return kept?.email === normalized(email) ? { registrationKey: kept.key } : null;
}

/** The click ids of the advertisement that led to the first page of this visit. */
export function adLeads(): { googleAdLead?: string; facebookAdLead?: string } {
  const [arrival] = performance.getEntriesByType('navigation');
  const query = new URL(arrival?.name ?? location.href, location.href).searchParams;
  return {
    googleAdLead: query.get('gclid')?.slice(0, 500),
    facebookAdLead: query.get('fbclid')?.slice(0, 500),
  };
}
