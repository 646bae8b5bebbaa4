import type { Route } from '../route.js';

export const createApplication: Route<'createApplication', 'user' | 'site'> = {
  method: 'POST',
  path: '/applicants',
  access: ['user', 'site'],
};

export const listApplications: Route<'listApplications', 'user' | 'site'> = {
  method: 'POST',
  path: '/applicants/list',
  access: ['user', 'site'],
};

export const withdrawApplication: Route<'withdrawApplication', 'user' | 'site'> = {
  method: 'GET',
  path: '/applicants/withdraw/:id',
  access: ['user', 'site'],
};

export const listApplicants: Route<'listApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getApplicantsByJobID',
  access: ['employer'],
};

export const listNewApplicants: Route<'listNewApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getNewApplicantsByJobID',
  access: ['employer'],
};

export const listRejectedApplicants: Route<'listRejectedApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getRejectedApplicantsByJobID',
  access: ['employer'],
};

export const listShortlistedApplicants: Route<'listShortlistedApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getshortListedApplicantsByJobID',
  access: ['employer'],
};

export const acceptApplicant: Route<'acceptApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/accept/:id',
  access: ['employer'],
};

export const rejectApplicant: Route<'rejectApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/reject/:id',
  access: ['employer'],
};

export const shortlistApplicant: Route<'shortlistApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/shortlist/:id',
  access: ['employer'],
};

export const reopenApplicant: Route<'reopenApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/reopen/:id',
  access: ['employer'],
};

export const getResumeLink: Route<'getResumeLink', 'user'> = {
  method: 'GET',
  path: '/applicants/resume/:id',
  access: ['user'],
};
