import { upload } from '../../../support/files.js';
import { RESUME_LINES } from '../../../support/resumes.js';
import { seeker } from '../cast.js';
import { ANY_ACCOUNT, ANYONE, BOTH_SIDES, MANAGERS, THE_SEEKER } from '../rules.js';
import { fieldOf, once } from '../scene.js';
import { application, photo, profileThatIs, SALARY } from '../things.js';

const email = fieldOf(seeker, 'email');
const PROJECT = { title: 'A ledger', startDate: '2021-03' };
const PROFILE = {
  visibility: 'employers',
  skills: ['Go'],
  work: [{ title: 'Engineer', startDate: '2021-03' }],
  education: [{ school: 'University of Porto' }],
  languages: [{ name: 'Portuguese' }],
  links: [{ url: 'https://example.com/ada' }],
  workingHours: { start: '10:00', end: '18:00' },
  expectedPay: SALARY,
};

const project = once(async (scene) => (await (await seeker(scene)).addProject(PROJECT)).user.projects[0]);
const textResume = once(async (scene) => upload(await seeker(scene), RESUME_LINES.join('\n'), 'resume.txt'));

export const rows = {
  getUser: {
    // The profile is private. Without a full session the caller is a visitor, to whom it doesn't exist.
    may: { ...BOTH_SIDES, visitor: 404, site: 404, siteElsewhere: 404, link: 404, key: 404, otherKey: 404 },
    given: [application],
    input: { id: seeker },
    shows: [email, ['seeker', ...MANAGERS]],
  },
  getCandidateCard: { may: ANYONE, input: { id: profileThatIs('public') }, shows: [email, []] },
  updateUser: {
    may: THE_SEEKER,
    spends: true,
    input: { ...PROFILE, userId: seeker, photoFileId: photo, newProjects: [PROJECT] },
  },
  updateOwnUser: { may: ANY_ACCOUNT, input: PROFILE, shows: [email, ['seeker']] },
  addProject: { may: ANY_ACCOUNT, spends: true, input: PROJECT },
  editProject: { may: THE_SEEKER, input: { ...PROJECT, id: project, imageFileIds: [photo] } },
  deleteProject: { may: THE_SEEKER, spends: true, input: { id: project } },
  readResume: { may: THE_SEEKER, input: { fileId: textResume } },
  exportJsonResume: { may: ANY_ACCOUNT, shows: [email, ['seeker']] },
};
