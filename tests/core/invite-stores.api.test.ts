import { expect, test } from 'vitest';
import { createApi } from '../../src/core/api/api-client.js';
import { createCandidates } from '../../src/core/stores/candidates.js';
import { fetchChatCounts } from '../../src/core/stores/chats.js';
import { createInvites, createJobInvites } from '../../src/core/stores/invites.js';
import { findableSeeker } from '../support/conversations.js';
import { useServer } from '../support/server.js';

const server = useServer();
const apiOf = (person) => createApi({ base: `${server.url}/api`, fetch: person.fetch });

test('rejecting and un-rejecting set the status; accepting removes the invite, or returns why not', async () => {
  const [employer, seeker] = [await server.employer(), await findableSeeker(server)];
  const inviteTo = async (job) =>
    (await employer.createInvite({ jobId: job.id, candidateId: seeker.id })).invite;
  const [open, closed] = [await inviteTo(await employer.postJob()), await inviteTo(await employer.postJob())];
  await employer.deactivateJob({ jobId: closed.jobId });
  const invites = createInvites(apiOf(seeker));
  const statusOf = ({ id }) => invites.$state.get().items.find((invite) => invite.id === id)?.status;
  await invites.load({});

  await invites.reject(open.id);
  expect(statusOf(open)).toBe('rejected');
  await invites.unreject(open.id);
  expect(statusOf(open)).toBe('pending');
  expect([await invites.accept(open.id), statusOf(open), invites.$state.get().count]).toEqual([
    null,
    undefined,
    1,
  ]);
  expect([(await invites.accept(closed.id)).code, statusOf(closed)]).toEqual(['job_closed', 'pending']);

  const sent = createJobInvites(apiOf(employer));
  await sent.load({ jobId: open.jobId });
  expect(sent.$state.get()).toMatchObject({ status: 'succeeded', count: 1, items: [{ status: 'accepted' }] });
});

test('a new search empties the list and overrules the one before; sending an invite has its own status', async () => {
  const employer = await server.employer();
  const potter = await findableSeeker(server, {}, { headline: 'Potter' });
  await findableSeeker(server, {}, { headline: 'Weaver' });
  const candidates = createCandidates(apiOf(employer));
  await candidates.load({ query: 'weaver' });

  const searches = [candidates.load({ query: 'weaver' }), candidates.load({ query: 'potter' })];
  expect(candidates.$state.get()).toMatchObject({ status: 'pending', items: [] });
  await Promise.all(searches);
  expect(candidates.$state.get()).toMatchObject({
    status: 'succeeded',
    count: 1,
    items: [{ id: potter.id }],
  });

  const statuses = [];
  candidates.$inviteStatus.listen((status) => statuses.push(status));
  await candidates.sendInvite({ jobId: (await employer.postJob()).id, candidateId: potter.id });
  await expect(candidates.sendInvite({ jobId: potter.id, candidateId: potter.id })).rejects.toThrow(
    'no such job',
  );
  await candidates.load({ country: 'Narnia' });
  expect(candidates.$state.get()).toMatchObject({ status: 'failed', items: [] });

  candidates.reset();
  expect(statuses).toEqual(['pending', 'succeeded', 'pending', 'failed', 'idle']);
  expect(candidates.$state.get().status).toBe('idle');
});

test('the chat counts are 0 where a reply is not an object', async () => {
  const api = createApi({ base: `${server.url}/api`, fetch: async () => Response.json(null) });
  expect(await fetchChatCounts(api)).toEqual({ chats: 0, sentMessages: 0 });
});
