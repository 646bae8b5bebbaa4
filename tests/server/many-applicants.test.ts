import { expect, test } from 'vitest';
import { UNDO_SECONDS } from '../../src/core/contract/limits.js';
import { answerAll, decide, moveToStage } from '../../src/server/modules/applications/deciding/decisions.js';
import { setStages } from '../../src/server/modules/applications/deciding/set-stages.js';
import { undoDecision } from '../../src/server/modules/applications/deciding/undo.js';
import { WRITTEN_AT_ONCE } from '../../src/server/modules/applications/history.js';
import { STAGES } from '../support/hiring-team.js';
import { addApplicants } from '../support/many-applicants.js';
import { useServer } from '../support/server.js';

const server = useServer();
const COUNT = 2 * WRITTEN_AT_ONCE + 5;

async function crowdedJob(fields, copying) {
  const owner = await server.employer();
  const job = await owner.postJob(fields);
  const ids = await addApplicants(server, job, COUNT, copying);
  const counts = async () => (await owner.listApplicants({ jobId: job.id, limit: 1 })).counts;
  const employer = { userId: owner.id, companyId: job.company.id, isAdmin: true };
  return { owner, job, ids, counts, employer };
}

/** A context whose process dies after the first step. */
function dyingContext() {
  let commits = 0;
  return {
    ...server.context,
    beforeCommit: async () => void (commits++ > 1 && (await Promise.reject(new Error('Died')))),
  };
}

function toldAmong(ids) {
  const told = server.context.db.selectFrom('applications').select('id').where('toldStatus', '=', 'rejected');
  return told.where('id', 'in', ids).execute();
}

test('an answer to more applicants than one step holds is one decision, which an undo takes back whole', async () => {
  const { owner, job, ids, counts } = await crowdedJob();
  const { stages } = await owner.setJobStages({ id: job.id, stages: STAGES });
  await owner.moveApplicants({ ids: ids.slice(3), stageId: stages[1].id });
  const visits = () =>
    server.context.db
      .selectFrom('stageVisits')
      .selectAll()
      .where('applicationId', 'in', ids)
      .orderBy('applicationId')
      .execute();
  const before = await visits();
  expect(before).toHaveLength(COUNT - 3);

  const { decision } = await owner.answerAllApplicants({ jobId: job.id, message: 'Thank you, {firstName}.' });
  expect(decision).toMatchObject({ count: COUNT, mailCount: COUNT });
  expect(await counts()).toMatchObject({ rejected: COUNT });
  expect((await visits()).filter(({ leftSeq }) => leftSeq === 3)).toHaveLength(COUNT - 3);
  expect((await owner.listUndoableDecisions()).decisions).toMatchObject([{ id: decision.id, count: COUNT }]);

  expect(await owner.undoDecision({ id: decision.id })).toEqual({ undone: COUNT, tooLate: 0 });
  expect(await counts()).toMatchObject({ new: 3, shortlisted: COUNT - 3, rejected: 0 });
  expect(await visits()).toEqual(before);
  await server.skip(61);
  expect(await counts()).toMatchObject({ rejected: 0 });
  expect(await toldAmong(ids)).toEqual([]);
});

test('an answer to all that is cut off is finished by itself, unless it is undone first', async () => {
  const [left, undone] = [await crowdedJob(), await crowdedJob()];
  for (const { job, employer, counts } of [left, undone]) {
    await expect(answerAll(dyingContext(), employer, { jobId: job.id, isSilent: true })).rejects.toThrow(
      'Died',
    );
    expect(await counts()).toMatchObject({ new: COUNT - WRITTEN_AT_ONCE, rejected: WRITTEN_AT_ONCE });
  }
  const [{ id }] = (await undone.owner.listUndoableDecisions()).decisions;
  await undone.owner.undoDecision({ id });
  const [late] = (await left.owner.listNewApplicants({ jobId: left.job.id })).applicants;
  await left.owner.shortlistApplicant({ id: late.id });
  await server.skip(61);
  expect(await left.counts()).toMatchObject({ new: 0, shortlisted: 1, rejected: COUNT - 1 });
  expect(await undone.counts()).toMatchObject({ new: COUNT, rejected: 0 });
});

test('a decision on many ticked applicants that is cut off is finished by itself, unless it is undone first', async () => {
  const [left, undone] = [await crowdedJob(), await crowdedJob()];
  for (const { ids, employer, counts } of [left, undone]) {
    await expect(decide(dyingContext(), employer, { ids, status: 'shortlisted' })).rejects.toThrow('Died');
    expect(await counts()).toMatchObject({ new: COUNT - WRITTEN_AT_ONCE, shortlisted: WRITTEN_AT_ONCE });
  }
  const [{ id }] = (await undone.owner.listUndoableDecisions()).decisions;
  await undone.owner.undoDecision({ id });
  const [late] = (await left.owner.listNewApplicants({ jobId: left.job.id })).applicants;
  await left.owner.rejectApplicant({ id: late.id });
  await server.skip(61);
  expect(await left.counts()).toMatchObject({ new: 0, shortlisted: COUNT - 1, rejected: 1 });
  expect(await undone.counts()).toMatchObject({ new: COUNT, shortlisted: 0 });
});

test('a decision on many ticked applicants moves nobody where one of them is refused', async () => {
  const { owner, job, ids, counts, employer } = await crowdedJob({}, { columnsOf: () => ({ isAware: 0 }) });
  const { stages } = await owner.setJobStages({ id: job.id, stages: STAGES });
  const [ofOtherJob] = await addApplicants(server, await owner.postJob(), 1);
  await expect(
    owner.moveApplicants({ ids: [...ids, ofOtherJob], stageId: stages[0].id }),
  ).rejects.toMatchObject({ code: 'not_found' });
  await expect(owner.decideApplicants({ ids: [...ids, job.id], status: 'rejected' })).rejects.toMatchObject({
    code: 'not_found',
  });
  const limited = { ...server.context, config: { ...server.context.config, RATE_LIMITS: 'on' } };
  await expect(
    decide(limited, employer, { ids, status: 'rejected', message: 'Not now.' }),
  ).rejects.toMatchObject({ code: 'rate_limited' });
  await server.skip(61);
  expect(await counts()).toMatchObject({ new: COUNT });
});

test('the removal of a full stage that is cut off is finished by itself', async () => {
  const { owner, job, ids, employer } = await crowdedJob();
  const [first, second, ...others] = (await owner.setJobStages({ id: job.id, stages: STAGES })).stages;
  await owner.moveApplicants({ ids, stageId: first.id });
  const removal = { id: job.id, stages: [second, ...others], moveTo: { [first.id]: second.id } };
  await expect(setStages(dyingContext(), employer, removal)).rejects.toThrow('Died');
  const counts = async () => (await owner.getJobSetup({ id: job.id })).counts;
  expect(await counts()).toMatchObject({ [second.id]: WRITTEN_AT_ONCE });

  const stranded = server.context.db.selectFrom('applications').select('id').where('stageId', '=', first.id);
  await owner.moveApplicants({ ids: [(await stranded.executeTakeFirst()).id], stageId: others[0].id });
  await server.skip(61);
  expect(await counts()).toMatchObject({ [second.id]: COUNT - 1, [others[0].id]: 1 });
});

test('of two overlapping changes to many applicants, the later has the last word', async () => {
  const { owner, job, ids, counts, employer } = await crowdedJob();
  const [first, second] = (await owner.setJobStages({ id: job.id, stages: STAGES })).stages;
  /** Sends `later` when the earlier change has made its first step. */
  async function overlap(earlier, later) {
    let [commits, sent] = [0, undefined];
    await earlier({
      ...server.context,
      beforeCommit: async () => void (++commits === 2 && (sent = later())),
    });
    return sent;
  }

  const { decision } = await overlap(
    (context) => decide(context, employer, { ids, status: 'rejected' }),
    () => owner.decideApplicants({ ids, status: 'shortlisted' }),
  );
  expect([decision.count, await counts()]).toMatchObject([COUNT, { shortlisted: COUNT }]);

  await overlap(
    (context) => moveToStage(context, employer, { ids, stageId: second.id }),
    () => owner.setJobStages({ id: job.id, stages: [first], moveTo: { [second.id]: 'new' } }),
  );
  expect(await counts()).toMatchObject({ new: COUNT });
});

test('nobody is told of a stage whose removal was cut off', async () => {
  const { owner, job, ids, employer } = await crowdedJob();
  const [first, ...others] = (await owner.setJobStages({ id: job.id, stages: STAGES })).stages;
  await owner.moveApplicants({ ids, stageId: first.id, tell: true });
  const removal = { id: job.id, stages: others, moveTo: { [first.id]: 'new' } };
  await expect(setStages(dyingContext(), employer, removal)).rejects.toThrow('Died');
  await server.skip(UNDO_SECONDS + 1);
  const told = server.context.db.selectFrom('applications').select('id').where('toldStageId', '=', first.id);
  expect(await told.execute()).toEqual([]);
  await server.skip(61);
  expect(await told.execute()).toEqual([]);
});

test('a company that closes leaves none of its many applicants waiting', async () => {
  const { owner, job } = await crowdedJob();
  await server.deleteAccountOf(owner);
  await server.drain();
  const closings = server.context.db
    .selectFrom('applicationEvents')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .select('applicationId')
    .where('jobId', '=', job.id)
    .where('event', '=', 'closed');
  expect(await closings.execute()).toHaveLength(COUNT);
});

test('an undo that is cut off holds back the mail, and is finished by itself', async () => {
  const { owner, job, ids, counts, employer } = await crowdedJob();
  const { decision } = await owner.answerAllApplicants({ jobId: job.id });
  await expect(undoDecision(dyingContext(), employer, decision.id)).rejects.toThrow('Died');
  await expect(owner.undoDecision({ id: decision.id })).rejects.toMatchObject({ code: 'conflict' });
  await server.skip(UNDO_SECONDS + 1);
  expect(await counts()).toMatchObject({ rejected: COUNT - WRITTEN_AT_ONCE });
  await server.skip(61);
  expect(await counts()).toMatchObject({ new: COUNT });
  expect(await toldAmong(ids)).toEqual([]);
});

test('search, filters and order cover every applicant', async () => {
  const question = { id: 'call', kind: 'yes-no', label: 'Can you be on call?' };
  const { owner, job, ids } = await crowdedJob(
    { hiresFrom: ['BR'], questions: [question] },
    {
      columnsOf: (number) => ({
        country: number % 100 === 0 ? 'BR' : 'JP',
        answers: JSON.stringify({ call: number > 199 }),
        coverLetter: number === 203 ? 'I write Erlang.' : null,
      }),
    },
  );
  await owner.rateApplicant({ id: ids[150], stars: 3 });
  await owner.rateApplicant({ id: ids[201], stars: 5 });
  await owner.rejectApplicant({ id: ids[1] });
  const find = (wish) => owner.findApplicants({ jobId: job.id, ...wish });
  const numbers = async (wish) => (await find(wish)).ids.map((id) => ids.indexOf(id));

  expect(await numbers({ status: 'new', first: 2 })).toEqual([0, 2]);
  expect(await numbers({ sort: 'oldest', first: 2 })).toEqual([204, 203]);
  expect(await numbers({ sort: 'rating', first: 3 })).toEqual([201, 150, 0]);
  expect(await numbers({ query: 'erlang' })).toEqual([203]);
  expect(await numbers({ filters: { rating: '4' } })).toEqual([201]);
  expect(await numbers({ filters: { eligibility: 'eligible' } })).toEqual([100, 200]);
  expect(await find({ filters: { 'answer.call': 'true' }, first: 1 })).toMatchObject({
    counts: { new: 5, rejected: 0 },
    undecidedCount: COUNT - 1,
  });

  await owner.updateJob({ userId: owner.id, id: job.id, questions: [{ ...question, label: 'On call?' }] });
  const reworded = await find({ filters: { [`answer.call:${question.label}`]: 'true' } });
  expect(reworded).toMatchObject({ counts: { new: 5 }, questions: [question] });
  await expect(find({ filters: { height: '2' } })).rejects.toMatchObject({ status: 400 });
});
