import { CONNECT_CODE, type ConnectRequest } from '../../../core/domain/connect-protocol.js';

const OPENER_PATIENCE_MS = 2000;

export interface Connection {
  siteKey: string;
  challenge: string;
  page: URL;
}

/** Null where a part is missing, or the way back is no web page. */
export function connectionIn(query: URLSearchParams): Connection | null {
  const { key, challenge, return: page = '' }: Partial<ConnectRequest> = Object.fromEntries(query);
  if (!key || !challenge || !/^https?:\/\//.test(page) || !URL.canParse(page)) return null;
  return { siteKey: key, challenge, page: new URL(page) };
}

/** The widget closes this window once it has the code. Where it cannot hear us, a redirect carries it. */
export function handBack(page: URL, code: string): void {
  const opener = window.opener as Window | null;
  opener?.postMessage({ [CONNECT_CODE]: code }, page.origin);
  const address = new URL(page);
  address.search += `${address.search ? '&' : ''}${CONNECT_CODE}=${code}`;
  setTimeout(() => location.replace(address), opener ? OPENER_PATIENCE_MS : 0);
}

export function turnBack(page: URL): void {
  if (!window.toolbar.visible) window.close();
  location.replace(page);
}
