const BASE = 'https://own.invalid';

/** The path with its query and hash, or null where a browser would follow it to another origin. */
export function ownPath(candidate: string | null | undefined): string | null {
  if (!candidate?.startsWith('/') || !URL.canParse(candidate, BASE)) return null;
  const { origin, pathname, search, hash } = new URL(candidate, BASE);
  // `/.//example.com` stays on our origin once, and resolves to a path that then leaves it.
  return origin === BASE && !pathname.startsWith('//') ? pathname + search + hash : null;
}
