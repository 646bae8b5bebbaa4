import { requestTarget } from '../../../src/core/api/request-target.js';
import { routes } from '../../../src/core/contract/route-table.js';
import { useGoogle } from '../../support/google.js';
import { useServer } from '../../support/server.js';
import { useStripe } from '../../support/stripe.js';

/** A server on which every call can succeed. Returns how to start a scene on it, in which nothing exists yet. */
export function useScenes() {
  const google = useGoogle();
  const stripe = useStripe();
  const server = useServer(async () => ({
    ALLOW_PRIVATE_URLS: 'on',
    ...(await google.settings()),
    ...(await stripe.settings()),
  }));
  return () => ({ server, google, stripe, made: new Map() });
}

/** A person or thing that is made when a scene first needs it. */
export function once(make) {
  return (scene) => {
    if (!scene.made.has(make)) scene.made.set(make, make(scene));
    return scene.made.get(make);
  };
}

export const fieldOf = (thing, name) => async (scene) => (await thing(scene))[name];

/** A function stands for what it gives in this scene, and a thing for its id. */
export async function filledIn(value, scene) {
  if (typeof value === 'function') {
    const made = await value(scene);
    return made?.id ?? made;
  }
  if (typeof value !== 'object' || value === null) return value;
  const entries = [];
  for (const [name, item] of Object.entries(value)) entries.push([name, await filledIn(item, scene)]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

export async function inputOf({ given = [], input = {} }, scene) {
  for (const thing of given) await thing(scene);
  return typeof input === 'function' ? input(scene) : filledIn(input, scene);
}

export function multipart(bytes, name = 'file') {
  const form = new FormData();
  form.append('file', new File([bytes], name));
  return form;
}

/** Makes a row's call as it goes over the wire, and returns the response. */
export function send(caller, name, { file, headers }, input) {
  const { method } = routes[name];
  const { url, rest } = requestTarget(routes[name], input, method === 'GET' || file !== undefined);
  if (method === 'GET' || file)
    return caller.fetch(`/api${url}`, { method, headers, body: file && multipart(file) });
  return caller.fetch(`/api${url}`, {
    method,
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(rest),
  });
}
