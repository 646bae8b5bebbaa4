import { expect, test } from 'vitest';
import { routes } from '../../src/core/contract/route-table.js';
import { createApplicantReview } from '../../src/core/stores/applicant-review.js';
import { applicantsTo } from '../support/hiring.js';
import { addApplicants } from '../support/many-applicants.js';
import { useServer } from '../support/server.js';

const server = useServer();

async function reviewOf(...firstNames) {
  const employer = await server.employer();
  const job = await employer.postJob();
  const people = await applicantsTo(server, job, firstNames);
  const call = (route, ...rest) =>
    employer[Object.keys(routes).find((name) => routes[name] === route)](...rest);
  const review = createApplicantReview({ call }, job.id);
  await review.load();
  const shown = () => review.$state.get().applicants.map(({ firstName, status }) => `${firstName} ${status}`);
  return { employer, job, people, review, shown };
}

const becoming = (status) => (applicant) => ({ ...applicant, status });

test('changes show at once and never flicker, and one that is refused is taken back', async () => {
  const { employer, people, review, shown } = await reviewOf('Ada');
  const { id } = people[0].application;
  const seen = [];
  review.$state.listen(() => seen.at(-1) !== shown()[0] && seen.push(shown()[0]));

  review.refresh(id);
  const first = review.save([id], becoming('shortlisted'), () => employer.shortlistApplicant({ id }));
  const second = review.save([id], becoming('rejected'), () =>
    employer.decideApplicants({ ids: [], status: 'rejected' }),
  );
  expect(review.$state.get().isSaving).toBe(true);
  await first;
  await expect(second).rejects.toMatchObject({ status: 400 });
  await review.load();
  expect(seen).toEqual(['Ada shortlisted', 'Ada rejected', 'Ada shortlisted']);
  expect(review.$state.get().isSaving).toBe(false);
});

test('a refresh brings in who applied and drops who withdrew, and so does loading again', async () => {
  const { job, people, review, shown } = await reviewOf('Ada', 'Bo');
  const [cy] = await applicantsTo(server, job, ['Cy']);
  for (const person of people) await person.withdrawApplication({ id: person.application.id });

  review.refresh(cy.application.id);
  review.refresh(people[0].application.id);
  await expect.poll(shown).toEqual(['Cy new', 'Bo new']);
  await review.load();
  expect(shown()).toEqual(['Cy new']);
});

test('those who depart keep their place and their name, and nothing that they wrote', async () => {
  const { employer, people, review } = await reviewOf('Ada', 'Bo', 'Cy');
  const [ada, bo] = people;
  await employer.addApplicantNote({ id: ada.application.id, text: 'Call back' });
  await review.reread([ada.application.id]);
  await ada.withdrawApplication({ id: ada.application.id });
  await server.deleteAccountOf(bo);
  await review.load();
  expect(review.$state.get().withDeparted).toMatchObject([
    { firstName: 'Cy', history: [{ event: 'applied' }] },
    { firstName: 'Bo', departure: 'erased', history: [] },
    { firstName: 'Ada', departure: 'withdrawn', notes: [] },
  ]);
});

test('a long list recovers from a failed listing, and misses no change to someone who is on their way', async () => {
  const employer = await server.employer();
  const job = await employer.postJob();
  const ids = await addApplicants(server, job, 301);
  const mishaps = {};
  async function call(route, input) {
    const name = Object.keys(routes).find((one) => routes[one] === route);
    const [reply, mishap] = [await employer[name](input), mishaps[name]];
    delete mishaps[name];
    await mishap?.();
    return reply;
  }
  const review = createApplicantReview({ call }, job.id);
  const state = () => review.$state.get();
  await review.load();
  expect(state().applicants).toHaveLength(100);

  mishaps.findApplicants = () => Promise.reject(new Error('Lost'));
  review.list({}, 100);
  await expect.poll(() => state().status).toBe('failed');

  mishaps.listApplicants = () =>
    employer.rejectApplicant({ id: ids[150] }).then(() => review.refresh(ids[150]));
  review.list({}, 200);
  await expect.poll(() => state().applicants[150]?.status).toBe('rejected');
  await expect
    .poll(state)
    .toMatchObject({ status: 'succeeded', error: null, listing: { counts: { rejected: 1 } } });
});
