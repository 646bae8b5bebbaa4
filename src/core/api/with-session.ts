import type { ConfiguredMiddleware } from 'wretch';

export interface TokenSource {
  read: () => { accessToken: string; userId: string } | null;
  /** Resolves with a new access token; rejects where the session is over or the server out of reach. */
  refresh: () => Promise<string>;
}

/** Sends the bearer token. After a 401 or 403 it refreshes and repeats the request, once. */
export function withSession(tokens: TokenSource): ConfiguredMiddleware {
  return (next) => async (url, options) => {
    const send = (token: string): ReturnType<typeof next> =>
      next(url, {
        ...options,
        headers: { ...(options.headers as object), Authorization: `Bearer ${token}` },
      });

    const used = tokens.read();
    if (!used) return next(url, options);
    const response = await send(used.accessToken);
    if (response.status !== 401 && response.status !== 403) return response;

    // Another request or tab may have refreshed meanwhile, or signed someone else in.
    if (tokens.read()?.accessToken === used.accessToken) await tokens.refresh();
    const current = tokens.read();
    return current?.userId === used.userId ? send(current.accessToken) : response;
  };
}
