import { newAddress } from '../../../support/clients.js';
import { colleague, employer, seeker } from '../cast.js';
import {
  ANY_ADMIN,
  ANY_MEMBER,
  ANYONE,
  BOTH_SIDES,
  MANAGERS,
  NOBODY,
  THE_ADMINS,
  THE_COMPANY,
  THE_MANAGERS,
  THE_SEEKER,
  THE_TEAM,
} from '../rules.js';
import { fieldOf, once } from '../scene.js';
import { application, job, PAGE, SALARY, siteApplication } from '../things.js';

const email = fieldOf(seeker, 'email');
const STAGES = [{ name: 'Screen', days: 5, criteria: ['Clarity'] }];
const PERSON = { jobId: job, firstName: 'Mina', lastName: 'Park', email: () => newAddress() };
const asOwner = (make) => once(async (scene) => make(await employer(scene), scene));

const stage = asOwner(
  async (owner, scene) => (await owner.setJobStages({ id: (await job(scene)).id, stages: STAGES })).stages[0],
);
const rejected = asOwner(
  async (owner, scene) => (await owner.rejectApplicant({ id: (await application(scene)).id })).application,
);
const scorecard = asOwner(
  async (owner, scene) =>
    (await owner.askForScorecards({ applicationId: (await application(scene)).id, assessorIds: [owner.id] }))
      .scorecards[0],
);
const otherJob = asOwner(
  async (owner) => (await owner.createJob({ userId: owner.id, title: 'Designer', description: 'Draw.' })).job,
);
const interview = asOwner(
  async (owner, scene) =>
    (
      await owner.createInterview({
        applicationId: (await siteApplication(scene)).id,
        interviewerIds: [owner.id],
        minutes: 30,
      })
    ).interview,
);
const slot = asOwner(async (owner, scene) =>
  (await owner.listSlots({ id: (await interview(scene)).id })).slots.at(-1),
);
const booked = asOwner(
  async (owner, scene) =>
    (await owner.bookInterview({ id: (await interview(scene)).id, startsAt: await slot(scene) })).interview,
);
const offer = asOwner(
  async (owner, scene) =>
    (await owner.createOffer({ applicationId: (await siteApplication(scene)).id, message: 'Join us.' }))
      .offer,
);
const personLink = asOwner(async (owner, scene) => {
  const { id } = await application(scene);
  return { id, ...Object.fromEntries(new URL((await owner.createPersonLink({ id })).url).searchParams) };
});

const THE_CANDIDATE = { ...THE_SEEKER, link: 200 };
const EITHER_SIDE = { ...BOTH_SIDES, site: 200, link: 200 };

export const rows = {
  getJobSetup: { may: THE_MANAGERS, input: { id: job } },
  setJobTeam: {
    may: THE_MANAGERS,
    spends: true,
    input: { id: job, members: [{ userId: colleague, role: 'manager' }] },
  },
  setJobStages: { may: THE_MANAGERS, input: { id: job, stages: STAGES } },
  getStageTemplate: { may: ANY_MEMBER },
  saveStageTemplate: { may: ANY_ADMIN, input: { stages: STAGES } },
  moveApplicants: { may: THE_MANAGERS, input: { ids: [application], stageId: stage } },
  setRejectionReason: { may: THE_MANAGERS, input: { id: rejected, reason: 'Too junior' } },
  getStageBoard: { may: THE_MANAGERS, input: { id: job, query: 'ada' }, shows: [application, MANAGERS] },
  getProgress: { may: THE_TEAM, input: { id: siteApplication }, shows: [offer, MANAGERS] },
  getHiringReport: { may: ANY_MEMBER, given: [application], shows: [job, MANAGERS] },
  getTracker: {
    may: { ...THE_CANDIDATE, site: 200 },
    input: { id: siteApplication },
    shows: [offer, ['seeker', 'link']],
  },

  askForScorecards: { may: THE_MANAGERS, input: { applicationId: application, assessorIds: [colleague] } },
  listOwnScorecards: { may: ANY_MEMBER, shows: [scorecard, ['employer']] },
  submitScorecard: {
    may: { ...THE_MANAGERS, colleague: 404, manager: 404 },
    input: { id: scorecard, recommendation: 'yes', comment: 'Clear.' },
  },
  cancelScorecard: { may: THE_MANAGERS, spends: true, input: { id: scorecard } },

  addApplicant: { may: THE_MANAGERS, input: PERSON },
  referApplicant: { may: THE_COMPANY, input: PERSON },
  considerApplicant: { may: THE_MANAGERS, input: { id: application, jobId: otherJob } },
  importCandidates: {
    may: THE_ADMINS,
    input: { jobId: job },
    file: Buffer.from('Name,Email\nMina Park,mina@example.com\n'),
  },
  searchApplicants: {
    may: ANY_MEMBER,
    given: [application],
    input: { query: 'ada', ...PAGE },
    shows: [email, MANAGERS],
  },
  getPerson: { may: THE_TEAM, input: { id: application }, shows: [email, MANAGERS] },
  createPersonLink: { may: THE_ADMINS, input: { id: application } },
  downloadPerson: { may: ANYONE, input: personLink },
  erasePerson: { may: THE_ADMINS, spends: true, input: { id: application } },
  erasePersonByAddress: { may: ANY_ADMIN, input: { email: 'nobody@example.com' } },

  createInterview: {
    may: THE_MANAGERS,
    input: {
      applicationId: application,
      interviewerIds: [colleague],
      minutes: 45,
      link: 'https://meet.example.com/a',
    },
  },
  listOwnInterviews: { may: ANY_MEMBER, shows: [booked, ['employer']] },
  listSlots: { may: EITHER_SIDE, input: { id: interview, timeZone: 'Europe/Lisbon' } },
  bookInterview: { may: EITHER_SIDE, input: { id: interview, startsAt: slot } },
  cancelInterview: { may: EITHER_SIDE, input: { id: interview, reason: 'Ill.' } },
  getCalendar: { may: ANY_MEMBER },
  linkCalendar: { may: ANY_MEMBER, input: { url: null }, fetches: 'url' },
  renewCalendarFeed: { may: ANY_MEMBER },

  createOffer: {
    may: THE_MANAGERS,
    input: { applicationId: application, message: 'Join us.', salary: SALARY },
  },
  acceptOffer: { may: THE_CANDIDATE, input: { id: offer, name: 'Ada Okafor' } },
  declineOffer: { may: THE_CANDIDATE, input: { id: offer, reason: 'Another offer.' } },
  withdrawOffer: { may: THE_MANAGERS, input: { id: offer } },
  getOfferTemplate: { may: ANY_MEMBER },
  saveOfferTemplate: { may: ANY_ADMIN, input: { message: 'Dear {firstName}' } },

  getReplySettings: { may: ANY_ADMIN },
  saveReplySettings: { may: ANY_ADMIN, input: { replyTo: 'jobs@example.com' } },
  getMailbox: { may: { ...NOBODY, operator: 200 } },
};
