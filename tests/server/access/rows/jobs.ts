import { PARTNER } from '../../../support/clients.js';
import { employer, site } from '../cast.js';
import {
  ANY_ACCOUNT,
  ANY_MEMBER,
  ANYONE,
  MANAGERS,
  TEAM,
  THE_ADMINS,
  THE_COMPANY,
  THE_MANAGERS,
} from '../rules.js';
import { fieldOf } from '../scene.js';
import { application, job, JOB_FIELDS, PAGE } from '../things.js';

const key = fieldOf(site, 'key');

export const rows = {
  createJob: { may: THE_ADMINS, input: { ...JOB_FIELDS, userId: employer } },
  updateJob: { may: THE_MANAGERS, input: { ...JOB_FIELDS, userId: employer, id: job } },
  getJob: { may: ANY_ACCOUNT, input: { id: job } },
  getJobWithApplication: { may: ANY_ACCOUNT, input: { id: job }, shows: [application, ['seeker']] },
  getPublicJob: { may: ANYONE, input: { id: job } },
  getBoardJob: { may: ANYONE, input: { id: job, key } },
  getDrawnBoard: { may: ANYONE, input: { key, url: `${PARTNER}/careers` } },
  activateJob: { may: THE_MANAGERS, input: { jobId: job } },
  deactivateJob: { may: THE_MANAGERS, input: { jobId: job } },
  listCompanyJobs: {
    may: THE_COMPANY,
    input: { userId: employer, ...PAGE },
    shows: [job, TEAM],
  },
  countJobView: { may: ANYONE, input: { id: job } },
  countSiteJobView: { may: ANYONE, input: { id: job, key } },
  getInsights: { may: ANY_MEMBER, given: [application], shows: [job, MANAGERS] },
};
