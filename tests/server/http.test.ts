import { describe, expect, test } from 'vitest';
import { routes } from '../../src/core/contract/route-table.js';
import { refusalOf } from '../support/clients.js';
import { upload } from '../support/files.js';
import { useServer } from '../support/server.js';

describe('the API', () => {
  const server = useServer();

  async function post(body, type = 'application/json') {
    const response = await fetch(`${server.url}/api/user/send-login-code`, {
      method: 'POST',
      body,
      headers: { 'Content-Type': type },
    });
    return { status: response.status, ...(await response.json()) };
  }

  test.each([
    ['broken JSON', '{"email":', 'body'],
    ['a list', '[]', 'body'],
    ['a poisoned prototype', '{"__proto__":{"a":1}}', 'body'],
    ['no body', '', 'email'],
    ['a wrong type', '{"email":5}', 'email'],
    ['a NUL', '{"email":"a@example.com","firstName":"a\\u0000"}', 'firstName'],
    ['half a surrogate pair', '{"email":"a@example.com","lastName":"\\ud800"}', 'lastName'],
    ['two addresses', '{"email":"a@example.com, b@example.com"}', 'email'],
  ])('%s gets a 400 that names the field', async (_name, body, field) => {
    expect(await post(body)).toMatchObject({
      status: 400,
      code: 'invalid_input',
      fields: { [field]: expect.any(String) },
    });
  });

  test('a form post and an oversized body are told what is wrong', async () => {
    expect((await post('email=a', 'application/x-www-form-urlencoded')).message).toContain(
      'application/json',
    );
    expect(await post(JSON.stringify({ email: 'a'.repeat(1_100_000) }))).toMatchObject({
      status: 413,
      message: expect.stringContaining('1 MB'),
    });
  });

  test('an unknown call and a broken path answer in the usual form', async () => {
    expect(await (await fetch(`${server.url}/api/nothing`)).json()).toMatchObject({ code: 'not_found' });
    expect(await (await fetch(`${server.url}/api/jobs/%E0%A4%A`)).json()).toMatchObject({
      code: 'invalid_input',
    });
  });

  test('a call that changes state by GET is not stored and does not answer HEAD', async () => {
    const employer = await server.employer();
    const job = await employer.postJob();
    expect((await employer.fetch(`/api/job/deactivate/${job.id}`, { method: 'HEAD' })).status).toBe(404);
    expect((await employer.getJob({ id: job.id })).job.status).toBe('active');
    expect((await employer.fetch(`/api/job/deactivate/${job.id}`)).headers.get('cache-control')).toBe(
      'no-store',
    );
  });

  test('paging neither repeats nor skips while rows are added, and a made-up key is named', async () => {
    const employer = await server.employer();
    const ids = [];
    for (let count = 0; count < 5; count++) ids.push((await employer.addSite()).id);
    const first = await employer.listSites({ limit: 3 });
    await employer.addSite();
    const second = await employer.listSites({ limit: 3, lastKey: first.lastKey });

    expect([...first.sites, ...second.sites].map(({ id }) => id).sort()).toEqual(ids.sort());
    expect(second.lastKey).toBeNull();
    expect((await refusalOf(employer.listSites({ lastKey: 'nonsense' }))).fields).toHaveProperty('lastKey');
    expect((await refusalOf(employer.listSites({ limit: 101 }))).fields).toHaveProperty('limit');
  });

  test('OpenAPI holds every call, and each of its references leads somewhere', async () => {
    const document = await server.visitor().getOpenApi();
    const operations = Object.values(document.paths).flatMap(Object.values);
    expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(routes).sort());
    for (const [, reference] of JSON.stringify(document).matchAll(/"\$ref":"([^"]+)"/g)) {
      expect(Object.keys(document.components.schemas)).toContain(
        reference.replace('#/components/schemas/', ''),
      );
    }
  });

  test('the log holds no token, signature or address', async () => {
    const seeker = await server.seeker();
    const { url } = await upload(seeker);
    await (await fetch(url)).arrayBuffer();
    await expect.poll(() => server.logs.join('')).toContain(new URL(url).pathname);
    for (const secret of [
      seeker.accessToken,
      seeker.refreshToken,
      seeker.email,
      new URL(url).searchParams.get('signature'),
    ]) {
      expect(server.logs.join('')).not.toContain(secret);
    }
  });
});

describe('behind one proxy', () => {
  const server = useServer({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });

  test('each client has its own request rate, which a forged header does not escape', async () => {
    const ask = (forwarded) =>
      fetch(`${server.url}/api/health`, { headers: { 'X-Forwarded-For': forwarded } });
    const left = async (forwarded) => Number((await ask(forwarded)).headers.get('x-ratelimit-remaining'));
    const first = await left('192.0.2.1');
    expect([await left('198.51.100.7, 192.0.2.1'), await left('192.0.2.2')]).toEqual([first - 1, first]);
  });

  test('a call is counted however its path is spelt', async () => {
    const { status, headers } = await fetch(`${server.url}/%61pi/health`);
    expect([status, headers.has('x-ratelimit-remaining')]).toEqual([200, true]);
  });
});
