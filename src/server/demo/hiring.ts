import type { Recommendation } from '../../core/contract/hiring-vocabulary.js';
import { DAY_MS } from '../../core/domain/calendar.js';
import type { Context } from '../context.js';
import { readApplication, tellLatestMove } from '../modules/applications/index.js';
import { ensureAccount } from '../modules/sign-in/index.js';
import { type Actor, actorFor } from './actor.js';

const STAGES = [
  { name: 'Screening call', days: 4, criteria: ['Motivation', 'Clear writing'] },
  { name: 'Technical interview', days: 7, criteria: ['System design', 'Debugging', 'Working remotely'] },
  { name: 'Meet the team', days: 3, criteria: [] },
];

export const COLLEAGUES = {
  manager: {
    email: 'manager@example.com',
    firstName: 'Rafael',
    lastName: 'Moreira',
    timeZone: 'Europe/Lisbon',
  },
  interviewer: {
    email: 'interviewer@example.com',
    firstName: 'Ingrid',
    lastName: 'Solberg',
    timeZone: 'Europe/Oslo',
  },
  second: {
    email: 'kwame.mensah@example.com',
    firstName: 'Kwame',
    lastName: 'Mensah',
    timeZone: 'Africa/Accra',
  },
};

/** A search of last season: who came from where, how many days ago they reached each stage, and how it ended. */
const PAST_SEARCH: [name: string, source: string, daysAgo: number[], outcome: string][] = [
  ['Elif Kaya', 'Referral', [78, 76, 73, 67, 64], 'hired'],
  ['Mateus Rocha', 'newsletter', [70, 67, 63, 56, 51], 'hired'],
  ['Oona Virtanen', 'LinkedIn', [77, 74, 70, 65, 62], 'Another candidate was stronger'],
  ['Samir Benali', 'LinkedIn', [75, 73, 69, 64], 'Not enough experience'],
  ['Greta Huber', 'Referral', [74, 72, 70, 63], 'Pay expectations'],
  ['Jun Watanabe', 'meetup', [72, 69, 66], 'Outside our countries or hours'],
  ['Aoife Byrne', 'LinkedIn', [71, 68, 66], 'Not enough experience'],
  ['Pavel Novak', 'newsletter', [69, 66], 'Not enough experience'],
];

export type DemoTeam = Record<keyof typeof COLLEAGUES, Actor>;

/** Call it before the company's jobs are posted, so that they start with its stages. */
export async function addTeam(tx: Context, owner: Actor): Promise<DemoTeam> {
  await owner.call('updateOwnUser', { timeZone: 'Europe/Lisbon' });
  await owner.call('saveStageTemplate', { stages: STAGES });
  async function join({ email, timeZone, ...names }: (typeof COLLEAGUES)['manager']): Promise<Actor> {
    const userId = await ensureAccount(tx, email, names);
    const [invitation] = (await owner.call('inviteColleague', { email, role: 'limited' })).invitations;
    await (await actorFor(tx, userId)).call('acceptInvitation', { id: invitation?.id ?? '' });
    const member = await actorFor(tx, userId);
    await member.call('updateOwnUser', { timeZone });
    return member;
  }
  return {
    manager: await join(COLLEAGUES.manager),
    interviewer: await join(COLLEAGUES.interviewer),
    second: await join(COLLEAGUES.second),
  };
}

/** Does at once, on that day, what the outbox would do after the time to undo. */
export async function tellOn(tx: Context, id: string, daysAgo: number): Promise<void> {
  const then = { ...tx, now: () => new Date(Date.now() - daysAgo * DAY_MS) };
  await tellLatestMove(then, await readApplication(then, id));
}

export async function addPastSearch(owner: Actor): Promise<void> {
  const fields = {
    userId: owner.userId,
    title: 'Data Engineer',
    description: '<p>Keep the sensor archive whole, and quick to ask.</p>',
    workplace: 'remote',
  } as const;
  const { job } = await owner.call('createJob', fields, { daysAgo: 80 });
  const { stages } = await owner.call('getJobSetup', { id: job.id });

  for (const [name, source, [came, ...later], outcome] of PAST_SEARCH) {
    const [firstName = '', lastName] = name.split(' ');
    const person = {
      jobId: job.id,
      firstName,
      lastName,
      source,
      email: `${firstName}.${lastName}@example.com`,
    };
    const ids = [(await owner.call('addApplicant', person, { daysAgo: came })).application.id];
    for (const [index, daysAgo] of later.slice(0, -1).entries())
      await owner.call('moveApplicants', { ids, stageId: stages[index]?.id ?? '' }, { daysAgo });
    await owner.call(
      'decideApplicants',
      outcome === 'hired' ? { ids, status: 'accepted' } : { ids, status: 'rejected', reason: outcome },
      { daysAgo: later.at(-1) },
    );
  }
  await owner.call('deactivateJob', { jobId: job.id }, { daysAgo: 50 });
}

async function assess(
  assessor: Actor,
  applicationId: string,
  daysAgo: number,
  scores: (1 | 2 | 3 | 4)[],
  recommendation: Recommendation,
  comment: string,
): Promise<void> {
  const card = (await assessor.call('listOwnScorecards', {})).scorecards.find(
    (owed) => owed.applicationId === applicationId,
  );
  const ratings = card?.criteria.map((criterion, index) => ({ criterion, score: scores[index] ?? null }));
  await assessor.call(
    'submitScorecard',
    { id: card?.id ?? '', ratings, recommendation, comment },
    { daysAgo },
  );
}

/** Takes the backend job's applicants into its stages. Returns the id of the demo seeker's application. */
export async function addSearchUnderWay(
  tx: Context,
  owner: Actor,
  { manager, interviewer, second }: DemoTeam,
  jobId: string,
): Promise<string> {
  const members = [
    { userId: manager.userId, role: 'manager' } as const,
    ...[interviewer, second].map(({ userId }) => ({ userId, role: 'interviewer' }) as const),
  ];
  await owner.call('setJobTeam', { id: jobId, members });
  const { stages } = await manager.call('getJobSetup', { id: jobId });
  const { applicants } = await manager.call('listApplicants', { jobId });
  const [marta = '', lucia = ''] = ['Marta', 'Lucia'].map(
    (name) => applicants.find(({ firstName }) => firstName === name)?.id,
  );
  async function advance(id: string, stage: number, daysAgo: number): Promise<void> {
    await manager.call(
      'moveApplicants',
      { ids: [id], stageId: stages[stage]?.id ?? '', tell: true },
      { daysAgo },
    );
    await tellOn(tx, id, daysAgo);
  }

  await advance(marta, 1, 15);
  await manager.call(
    'askForScorecards',
    { applicationId: marta, assessorIds: [interviewer.userId, second.userId] },
    { daysAgo: 12 },
  );
  await assess(
    interviewer,
    marta,
    11,
    [4, 3, 4],
    'strong-yes',
    'She redesigned our alert queue on the spot, and named the failure that we had last spring.',
  );
  await assess(
    second,
    marta,
    10,
    [3, 2, 4],
    'yes',
    'Slow to find the leak, but methodical. Her written follow-up was excellent.',
  );
  await advance(marta, 2, 9);
  await manager.call(
    'askForScorecards',
    { applicationId: marta, assessorIds: [second.userId] },
    { daysAgo: 4 },
  );
  await manager.call(
    'addApplicantNote',
    { id: marta, text: '@Noor Haddad she has another offer, so we should decide this week.' },
    { daysAgo: 2 },
  );

  await advance(lucia, 1, 1);
  const referral = {
    jobId,
    firstName: 'Yusuf',
    lastName: 'Demir',
    email: 'yusuf.demir@example.com',
    country: 'DE',
    timeZone: 'Europe/Berlin',
  };
  await interviewer.call(
    'referApplicant',
    { ...referral, note: 'We ran a payments platform together for three years. He is calm in an outage.' },
    { daysAgo: 3 },
  );
  await owner.call(
    'createJob',
    { userId: owner.userId, title: 'Engineering Manager, Sensors', description: '', isDraft: true },
    { daysAgo: 1 },
  );
  return lucia;
}
