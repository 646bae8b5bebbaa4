import { requestTarget } from '../core/api/request-target.js';
import { searchBoard } from '../core/contract/routes/search.js';
import { guessWhereabouts } from '../ui/jobs/guess-whereabouts.js';
import type { EarlyRequest } from './client.js';
import { baseSearch } from './job-board/base-search.js';
import type { start } from './start.js';

/** Filled in by the build: the entry's file, then what it imports. */
declare const CHUNK_FILES: string[];

const script = document.currentScript as HTMLScriptElement;
const origin = new URL('..', script.src).href.slice(0, -1);
const key = script.dataset.key || undefined;

/** With its body read by the time the code arrives, the board's first paint already shows the list. */
async function fetchWhole(url: string): Promise<Response> {
  const response = await fetch(url);
  const body: unknown = await response.json();
  return Object.assign(response, { json: () => Promise.resolve(body) });
}

/** Asks for the first list while the code is still on its way. */
function firstList(): EarlyRequest | undefined {
  const board = document.querySelector('farhire-job-board:not(:defined)');
  if (!board || location.search.includes('farhire-')) return undefined;
  const read = (name: string): string | undefined => board.getAttribute(name) ?? undefined;
  const search = baseSearch({
    query: read('query'),
    company: read('company'),
    country: read('country'),
    pageSize: Number(read('page-size')),
  });
  const url = `${origin}/api${requestTarget(searchBoard, { ...search, key }, true).url}`;
  return { url, response: fetchWhole(url).catch(() => null) };
}

const early = firstList();

const code = Promise.all(
  Array.from(CHUNK_FILES, (file) => import(`${origin}/embed/${file}`) as Promise<{ start: typeof start }>),
);

// This reads the browser's locale data for the first time, which is slow, so it is done while the network works.
const place = new Promise((resolve) => setTimeout(resolve)).then(guessWhereabouts);

Promise.all([code, place]).then(
  ([[entry], guessed]) => entry?.start({ origin, key }, early, guessed),
  () => {
    console.error(`Farhire: could not load its code. Allow ${origin} in this page's script-src, or reload.`);
    document.dispatchEvent(new CustomEvent('farhire-error', { bubbles: true, detail: { code: 'network' } }));
  },
);
