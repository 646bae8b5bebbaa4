import { trackerUrl } from '../../../src/server/modules/applications/tokens.js';
import { addMember } from '../../../src/server/modules/companies/membership.js';
import { addOperator } from '../../../src/server/modules/operator/promote.js';
import { readUser } from '../../../src/server/modules/profiles/read-user.js';
import { openScorecards } from '../../../src/server/modules/scorecards/asking.js';
import { ensureAccount } from '../../../src/server/modules/sign-in/new-account.js';
import { openSession } from '../../../src/server/modules/sign-in/sessions/sessions.js';
import { clientFor, newAddress, PARTNER } from '../../support/clients.js';
import { once } from './scene.js';

const PREVIEW = 'https://preview.example.com';

/** Signed in without the mail, because the table needs about a thousand people. */
export async function newPerson({ server: { context, url } }, signUp = {}) {
  const email = newAddress();
  const id = await ensureAccount(context, email, { firstName: 'Ada', lastName: 'Okafor', ...signUp });
  const tokens = await openSession(context, { userId: id, userAgent: null });
  const user = await readUser(context, id);
  return { ...clientFor(url, { token: tokens.accessToken }), ...tokens, id, email, user };
}

/** On Business, so that no row meets a plan's limit. */
async function newEmployer(scene, companyName) {
  const owner = await newPerson(scene, { type: 'employer', companyName });
  const account = { companyId: owner.user.company.id, plan: 'business' };
  await scene.server.context.db.insertInto('billingAccounts').values(account).execute();
  return owner;
}

export const visitor = once(({ server }) => server.visitor());
export const seeker = once((scene) => newPerson(scene));
export const otherSeeker = once((scene) => newPerson(scene));
export const employer = once((scene) => newEmployer(scene, 'Tidewater Labs'));
export const otherEmployer = once((scene) => newEmployer(scene, 'Larch & Pine'));
export const company = once(async (scene) => (await employer(scene)).user.company);

export const colleague = once(async (scene) => {
  const person = await newPerson(scene);
  await addMember(scene.server.context, (await company(scene)).id, person.id, 'member');
  return person;
});

/** A limited member. With a role, they are on the team of every job that the scene has by then, and assess every applicant. */
const limitedAs = (role) =>
  once(async (scene) => {
    const [person, { id: companyId }, { context }] = [
      await newPerson(scene),
      await company(scene),
      scene.server,
    ];
    await addMember(context, companyId, person.id, 'member', 'limited');
    const ofCompany = (table) =>
      role ? context.db.selectFrom(table).selectAll().where('companyId', '=', companyId).execute() : [];
    for (const { id: jobId } of await ofCompany('jobs'))
      await context.db.insertInto('jobTeams').values({ jobId, userId: person.id, role }).execute();
    const assessor = { userId: person.id, companyId, isAdmin: false };
    for (const application of role === 'interviewer' ? await ofCompany('applications') : [])
      await openScorecards(context, application, [assessor], application.dueAt);
    return person;
  });

async function anyApplicationOf(scene) {
  const { id } = await seeker(scene);
  return scene.server.context.db
    .selectFrom('applications')
    .selectAll()
    .where('userId', '=', id)
    .executeTakeFirst();
}

/** One for all scenes, as no call can change it. */
async function strangersApplication({ server }) {
  const scene = { server, made: new Map() };
  const poster = await employer(scene);
  const { job } = await poster.createJob({ userId: poster.id, title: 'Rigger', description: 'Rig.' });
  return (await (await seeker(scene)).createApplication({ jobId: job.id })).application;
}

const operator = once(async (scene) => {
  const person = await newPerson(scene);
  await addOperator(scene.server.context, person.email);
  return person;
});

export const site = once(async (scene) => {
  const owner = await employer(scene);
  return (await owner.createSite({ name: 'Careers', origins: [PARTNER, PREVIEW] })).site;
});

export const secretKey = once(async (scene) => {
  const { secretKey, secret } = await (await employer(scene)).createSecretKey({ name: 'Our server' });
  return { ...secretKey, secret };
});

const siteTokens = once(async (scene) => {
  const [userId, siteId] = [(await seeker(scene)).id, (await site(scene)).id];
  return openSession(scene.server.context, { userId, siteId, origin: PARTNER, userAgent: null });
});

const siteSessionFrom = (origin) => async (scene) =>
  clientFor(scene.server.url, { token: (await siteTokens(scene)).accessToken, origin });

export const siteSession = siteSessionFrom(PARTNER);

/** Everyone as whom each call is made. What a row names belongs to `seeker` and to `employer`'s company. */
export const CALLERS = {
  visitor,
  seeker,
  otherSeeker,
  /** The company's owner. */
  employer,
  colleague,
  /** On no job's team. */
  limited: limitedAs(null),
  manager: limitedAs('manager'),
  interviewer: limitedAs('interviewer'),
  otherEmployer,
  /** Outside its own calls, an operator is any other seeker. */
  operator,
  /** The seeker, signed in on the company's site. */
  site: siteSession,
  /** That session's token, sent from another of the site's own origins. */
  siteElsewhere: siteSessionFrom(PREVIEW),
  /** The link in an offer's mail: to the seeker, or where they have not applied to a stranger. */
  async link(scene) {
    const { server } = scene;
    const application =
      (await anyApplicationOf(scene)) ??
      (await (server.strangersApplication ??= strangersApplication(scene)));
    return clientFor(server.url, { token: trackerUrl(server.context, application, 'offer').split('#')[1] });
  },
  key: async (scene) => clientFor(scene.server.url, { token: (await secretKey(scene)).secret }),
  async otherKey(scene) {
    const { secret } = await (await otherEmployer(scene)).createSecretKey({ name: 'Our server' });
    return clientFor(scene.server.url, { token: secret });
  },
};
