import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { expect, onTestFinished } from 'vitest';
import { median, rounded } from './figures.js';

const ROUNDS = 3;

async function startBareTwin(url, headers) {
  const [response] = await once(get(url, { headers }), 'response');
  const twin = fork('bench/support/bare-server.mjs', { execArgv: [] });
  onTestFinished(() => void twin.kill());
  twin.send({ headers: response.headers, body: (await buffer(response)).toString('base64') });
  return (await once(twin, 'message'))[0];
}

async function requestsPerSecond(url, headers) {
  const { requests, duration, non2xx, errors } = await autocannon({
    url,
    headers,
    connections: 64,
    duration: 4,
  });
  expect({ non2xx, errors }).toEqual({ non2xx: 0, errors: 0 });
  return requests.total / duration;
}

/** Loads an address and a bare server that sends the same bytes, in turns. */
export async function compareThroughput(url, headers) {
  const bareUrl = await startBareTwin(url, headers);
  const [ours, bare] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await requestsPerSecond(url, headers));
    bare.push(await requestsPerSecond(bareUrl, headers));
  }
  return {
    'requests a second': Math.round(median(ours)),
    'bare node:http': Math.round(median(bare)),
    ratio: rounded(median(ours) / median(bare)),
  };
}
