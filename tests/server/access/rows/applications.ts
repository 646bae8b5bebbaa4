import { upload } from '../../../support/files.js';
import { employer, seeker } from '../cast.js';
import {
  ANY_ACCOUNT,
  ANY_ADMIN,
  ANY_MEMBER,
  BOTH_SIDES,
  MANAGERS,
  TEAM,
  THE_MANAGERS,
  THE_SEEKER,
  THE_TEAM,
} from '../rules.js';
import { fieldOf, once } from '../scene.js';
import { application, job, JOB_FIELDS, PAGE, siteApplication } from '../things.js';

const decisionTo = (status) =>
  once(async (scene) => {
    const ids = [(await application(scene)).id];
    return (await (await employer(scene)).decideApplicants({ ids, status })).decision;
  });

const note = once(async (scene) => {
  const { id } = await application(scene);
  return (await (await employer(scene)).addApplicantNote({ id, text: 'Call back.' })).application.notes[0];
});

const withFurtherFile = once(async (scene) => {
  const poster = await employer(scene);
  const fields = { ...JOB_FIELDS, userId: poster.id, furtherFile: { label: 'Portfolio' } };
  const jobId = (await poster.createJob(fields)).job.id;
  const sender = await seeker(scene);
  return (await sender.createApplication({ jobId, furtherFileId: (await upload(sender)).id })).application;
});

const template = once(async (scene) => {
  await (await employer(scene)).saveMessageTemplate({ status: 'rejected', text: 'Not this time.' });
  return 'Not this time.';
});

const group = (...given) => ({
  may: THE_TEAM,
  given,
  input: { jobId: job, ...PAGE },
  shows: [fieldOf(seeker, 'email'), MANAGERS],
});
const move = { may: THE_MANAGERS, input: { id: application } };

export const rows = {
  createApplication: {
    // Nobody applies to their own company.
    may: {
      ...ANY_ACCOUNT,
      site: 200,
      employer: 409,
      colleague: 409,
      limited: 409,
      manager: 409,
      interviewer: 409,
    },
    spends: true,
    input: { jobId: job, answers: { why: 'The hours.', stack: ['Go'] }, clientId: 'first' },
  },
  listApplications: {
    may: { ...ANY_ACCOUNT, site: 200 },
    input: PAGE,
    shows: [siteApplication, ['seeker', 'site']],
  },
  withdrawApplication: { may: { ...THE_SEEKER, site: 200 }, input: { id: siteApplication } },
  withdrawFutureRolesConsent: { may: { ...THE_SEEKER, site: 200 }, input: { id: siteApplication } },
  getFurtherFileLink: { may: { ...BOTH_SIDES, interviewer: 200 }, input: { id: withFurtherFile } },
  listApplicants: group(application),
  findApplicants: {
    may: THE_MANAGERS,
    input: { jobId: job, query: 'ada', sort: 'rating' },
    shows: [application, MANAGERS],
  },
  listNewApplicants: group(application),
  listShortlistedApplicants: group(decisionTo('shortlisted')),
  listRejectedApplicants: group(decisionTo('rejected')),
  acceptApplicant: move,
  rejectApplicant: move,
  shortlistApplicant: move,
  reopenApplicant: move,
  getResumeLink: { may: { ...BOTH_SIDES, interviewer: 200 }, input: { id: application } },
  decideApplicants: { may: THE_MANAGERS, spends: true, input: { ids: [application], status: 'accepted' } },
  answerAllApplicants: { may: THE_MANAGERS, spends: true, given: [application], input: { jobId: job } },
  listUndoableDecisions: { may: ANY_MEMBER, shows: [decisionTo('rejected'), ['employer']] },
  undoDecision: { may: THE_MANAGERS, input: { id: decisionTo('rejected') } },
  addApplicantNote: { may: THE_MANAGERS, input: { id: application, text: 'Call back.' } },
  deleteApplicantNote: {
    may: { ...THE_MANAGERS, colleague: 404, manager: 404 },
    spends: true,
    input: { id: application, noteId: note },
  },
  restoreApplicantNote: {
    may: { ...THE_MANAGERS, colleague: 404, manager: 404 },
    input: { id: application, noteId: note },
  },
  rateApplicant: { may: THE_MANAGERS, input: { id: application, stars: 4 } },
  getMessageTemplates: { may: ANY_MEMBER, shows: [template, [...TEAM, 'limited']] },
  saveMessageTemplate: {
    may: ANY_ADMIN,
    input: { status: 'accepted', text: 'Welcome, {firstName}.' },
    shows: [template, ['employer', 'colleague']],
  },
  getBadges: { may: ANY_ACCOUNT },
  markApplicationsSeen: { may: ANY_ACCOUNT, given: [application], input: { jobId: job } },
};
