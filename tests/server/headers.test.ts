import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useServer } from '../support/server.js';

const server = useServer({ PUBLIC_URL: 'https://jobs.example.com', SITE_ACCENT: '#1d4ed8' });

function directivesOf(policy) {
  const entries = policy.split(';').map((directive) => directive.trim().split(' '));
  return Object.fromEntries(entries.map(([name, ...sources]) => [name, sources]));
}

test.each([
  '/',
  'a job',
  '/auth/login',
  '/employer',
  '/operator',
  '/connect',
  '/home/job/unknown',
  '/alerts/unknown/unsubscribe',
  '/no-such-page',
])('%s has the security headers, and needs nothing that its policy forbids', async (name) => {
  const path = name === 'a job' ? `/home/job/${(await (await server.employer()).postJob()).id}` : name;
  const response = await fetch(server.url + path);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'SAMEORIGIN',
    'referrer-policy': 'strict-origin',
    'strict-transport-security': 'max-age=31536000',
  });
  const policy = response.headers.get('content-security-policy');
  // A drawn page brings its styles along, in one element that a nonce admits.
  const html = await response.text();
  const [drawnStyles = '', nonce] = /<style id="static-styles" nonce="([^"]+)">/.exec(html) ?? [];
  const [own, none] = [["'self'"], ["'none'"]];
  expect(directivesOf(policy)).toMatchObject({
    'default-src': own,
    'script-src': own,
    'style-src': nonce ? [`'nonce-${nonce}'`, ...own] : own,
    'form-action': own,
    'frame-ancestors': own,
    'object-src': none,
    'base-uri': none,
  });
  expect(policy).not.toMatch(/unsafe|\*/);
  expect(html.replace(drawnStyles, '')).not.toMatch(
    /<style|<[^>]+\s(style|on\w+)=|<script(?![^>]*(src=|type="application\/(ld\+)?json"))/,
  );
});

test('another origin may read calls but not pages, and never with cookies', async () => {
  const ask = async (path) => (await server.visitor({ origin: 'https://other.example' }).fetch(path)).headers;
  const [call, page] = [await ask('/api/health'), await ask('/')];
  expect(call.get('access-control-allow-origin')).toBe('https://other.example');
  expect([call.get('access-control-allow-credentials'), page.get('access-control-allow-origin')]).toEqual([
    null,
    null,
  ]);
});

test.each(['gzip', 'identity'])('only the PDF worker may run WebAssembly (%s)', async (encoding) => {
  const folder = readdirSync('dist/dashboard/assets').find((name) => name.startsWith('pdfjs-'));
  const scriptsOf = async (name) => {
    const { headers } = await fetch(`${server.url}/assets/${folder}/${name}`, {
      method: 'HEAD',
      headers: { 'accept-encoding': encoding },
    });
    return directivesOf(headers.get('content-security-policy'))['script-src'];
  };
  expect(await scriptsOf('pdf.worker.min.mjs')).toEqual(["'self'", "'wasm-unsafe-eval'"]);
  expect(await scriptsOf('pdf.min.mjs')).toEqual(["'self'"]);
});
