import { expect, test } from 'vitest';
import { newAddress, refusalOf } from '../../support/clients.js';
import { useServer } from '../../support/server.js';

const server = useServer();

test.each(['\u0001', ' \u0007 \u007f', '\u200b', '\u202e\u00ad'])('%j is no title', async (title) => {
  const { fields } = await refusalOf((await server.employer()).postJob({ title }));
  expect(fields).toEqual({ title: 'Fill this in.' });
});

test('control characters in a line become one space, and none at its ends', async () => {
  const employer = await server.employer();
  const job = await employer.postJob({
    title: '\u0001Backend\r\nEngineer\u0001',
    location: 'Porto,\nPortugal',
  });
  const seeker = await server.seeker({ firstName: '\u0001', lastName: 'Okafor\u0001' });
  const sent = { jobId: job.id, lastName: 'da\nCosta', phone: '+351\u001b912', utmSource: 'a\tb' };
  await seeker.createApplication(sent);

  expect(job).toMatchObject({ title: 'Backend Engineer', location: 'Porto, Portugal' });
  expect(seeker.user).toMatchObject({ firstName: '', lastName: 'Okafor' });
  expect((await employer.listApplicants({ jobId: job.id })).applicants).toMatchObject([
    { lastName: 'da Costa', phone: '+351 912', utmSource: 'a b' },
  ]);
});

test('a wildcard does not let in an Origin header that names no host', async () => {
  const { key } = await (await server.employer()).addSite({ origins: ['https://*.example.com'] });
  const caller = server.visitor({ origin: 'https://xn--a.example.com' });
  const refusal = await refusalOf(caller.sendLoginCode({ email: newAddress(), siteKey: key }));
  expect(refusal.code).toBe('origin_not_allowed');
});
