import { secretKey } from '../cast.js';
import { ANY_KEY, ANY_ADMIN, THE_ADMINS, THE_COMPANYS_KEY } from '../rules.js';
import { application, job, JOB_FIELDS, PAGE } from '../things.js';

export const rows = {
  createSecretKey: { may: ANY_ADMIN, input: { name: 'Our server' } },
  listSecretKeys: { may: ANY_ADMIN, input: PAGE, shows: [secretKey, ['employer', 'colleague']] },
  revokeSecretKey: { may: THE_ADMINS, spends: true, input: { id: secretKey } },
  keyListApplications: { may: ANY_KEY, input: { jobId: job, ...PAGE }, shows: [application, ['key']] },
  keyGetApplication: { may: THE_COMPANYS_KEY, input: { id: application } },
  keyListJobs: { may: ANY_KEY, input: PAGE, shows: [job, ['key']] },
  keyCreateJob: { may: ANY_KEY, input: JOB_FIELDS },
  keyUpdateJob: { may: THE_COMPANYS_KEY, input: { ...JOB_FIELDS, id: job } },
};
