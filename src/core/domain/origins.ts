const WILDCARD = '*.';
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:|\/|$)/i;

/** Reduces what someone typed or pasted to `scheme://host[:port]`; null where it is no web address. */
export function normalizeOrigin(typed: string): string | null {
  const [, scheme, wildcard = '', rest = ''] = /^(?:([a-z]+):\/\/)?(\*\.)?(.*)$/i.exec(typed) ?? [];
  const address = `${scheme ?? (LOOPBACK.test(rest) ? 'http' : 'https')}://${rest}`;
  if (!URL.canParse(address)) return null;

  const { protocol, host, hostname, username } = new URL(address);
  const isWebHost = /^https?:$/.test(protocol) && /^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(hostname);
  // `*.com` would let in everybody.
  const isTooWide = wildcard !== '' && !hostname.includes('.') && hostname !== 'localhost';
  return isWebHost && !isTooWide && !username ? `${protocol}//${wildcard}${host}` : null;
}

/** A wildcard stands for subdomains at any depth, and not for the bare domain. */
export function isOriginAllowed(origin: string, allowed: readonly string[]): boolean {
  return allowed.some((pattern) => {
    const [scheme = '', domain] = pattern.split(WILDCARD);
    if (domain === undefined) return origin === pattern;
    const suffix = `.${domain}`;
    return (
      origin.startsWith(scheme) &&
      origin.endsWith(suffix) &&
      /^[\w.-]+$/.test(origin.slice(scheme.length, -suffix.length)) &&
      URL.canParse(origin)
    );
  });
}
