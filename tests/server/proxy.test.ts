import { describe, expect, test } from 'vitest';
import { newAddress } from '../support/clients.js';
import { useServer } from '../support/server.js';

/** Whether two `X-Forwarded-For` values count as one client, for the request rate and for a limit in the database. */
async function sharing(server, first, second) {
  await server.skip(3600);
  async function check(forwarded) {
    const response = await fetch(`${server.url}/api/user/check-email-existence`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'X-Forwarded-For': forwarded },
      body: JSON.stringify({ email: newAddress() }),
    });
    return { status: response.status, left: Number(response.headers.get('x-ratelimit-remaining')) };
  }
  let last;
  for (let n = 0; n < 20; n++) last = await check(first);
  const next = await check(second);
  return { requestRate: next.left === last.left - 1, storedLimit: next.status === 429 };
}

const ONE = { requestRate: true, storedLimit: true };
const TWO = { requestRate: false, storedLimit: false };

describe.each([
  ['false', [['the header is ignored', '192.0.2.1', '192.0.2.2', ONE]]],
  [
    '1',
    [
      ['two clients are two', '192.0.2.1', '192.0.2.2', TWO],
      ['what a client puts in front gains nothing', '192.0.2.3', '198.51.100.7, 192.0.2.3', ONE],
      ['an IPv6 prefix is one client', '2001:db8:0:1::1', '2001:DB8:0:1:ffff::2', ONE],
      ['another prefix is another', '2001:db8:0:2::1', '2001:db8:0:3::1', TWO],
      ['an IPv4 address in IPv6 form is itself', '192.0.2.4', '::ffff:192.0.2.4', ONE],
      ['two of those are two', '::ffff:192.0.2.5', '::ffff:192.0.2.6', TWO],
      ['a port is no part of an address', '192.0.2.7:1001', '192.0.2.7:1002', ONE],
      ['nor of an IPv6 one', '[2001:db8:0:4::1]:1001', '[2001:db8:0:4::2]:1002', ONE],
    ],
  ],
  [
    '2',
    [
      ['the outer proxy names the client', '192.0.2.1, 203.0.113.1', '192.0.2.2, 203.0.113.1', TWO],
      ['a third entry gains nothing', '192.0.2.3, 203.0.113.1', '198.51.100.7, 192.0.2.3, 203.0.113.2', ONE],
    ],
  ],
  [
    '127.0.0.1, 203.0.113.0/24',
    [
      ['listed proxies are skipped, and no more', '192.0.2.1', '198.51.100.7, 192.0.2.1, 203.0.113.9', ONE],
      ['two clients are two', '192.0.2.2', '192.0.2.3', TWO],
    ],
  ],
  ['203.0.113.0/24', [['a peer that is not listed is not believed', '192.0.2.1', '192.0.2.2', ONE]]],
])('with TRUST_PROXY=%s', (TRUST_PROXY, cases) => {
  const server = useServer({ RATE_LIMITS: 'on', TRUST_PROXY });
  test.each(cases)('%s', async (_name, first, second, expected) => {
    expect(await sharing(server, first, second)).toEqual(expected);
  });
});
