import type { Route } from '../contract/route.js';

export interface RequestTarget {
  /** Under the API base, with its query. */
  url: string;
  /** The fields that the path and the query did not take. */
  rest: Record<string, unknown>;
}

/** A list repeats its name, and an object's fields are named `outer.inner`. */
function appendTo(query: URLSearchParams, name: string, value: unknown): void {
  if (Array.isArray(value)) for (const item of value) appendTo(query, name, item);
  else if (typeof value === 'object')
    for (const [key, item] of Object.entries(value ?? {})) appendTo(query, `${name}.${key}`, item);
  else if (value !== undefined && value !== '') query.append(name, value as string);
}

export function requestTarget(route: Route, input: object, inQuery: boolean): RequestTarget {
  const fields = new Map<string, unknown>(Object.entries(input));
  const path = route.path.replace(/:(\w+)/g, (_match, name: string) => {
    const value = fields.get(name) as string;
    fields.delete(name);
    return encodeURIComponent(value);
  });
  if (!inQuery) return { url: path, rest: Object.fromEntries(fields) };

  const query = new URLSearchParams();
  for (const [name, value] of fields) appendTo(query, name, value);
  query.sort();
  const search = query.toString();
  return { url: search ? `${path}?${search}` : path, rest: {} };
}
