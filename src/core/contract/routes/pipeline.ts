import type { Route } from '../route.js';

export const getJobSetup: Route<'getJobSetup', 'employer'> = {
  method: 'GET',
  path: '/jobs/:id/setup',
  access: ['employer'],
};

export const setJobTeam: Route<'setJobTeam', 'employer'> = {
  method: 'PUT',
  path: '/jobs/:id/team',
  access: ['employer'],
};

export const setJobStages: Route<'setJobStages', 'employer'> = {
  method: 'PUT',
  path: '/jobs/:id/stages',
  access: ['employer'],
};

export const getStageTemplate: Route<'getStageTemplate', 'employer'> = {
  method: 'GET',
  path: '/company/stages',
  access: ['employer'],
};

export const saveStageTemplate: Route<'saveStageTemplate', 'admin'> = {
  method: 'PUT',
  path: '/company/stages',
  access: ['admin'],
};

export const moveApplicants: Route<'moveApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/move',
  access: ['employer'],
};

export const setRejectionReason: Route<'setRejectionReason', 'employer'> = {
  method: 'POST',
  path: '/applicants/reason',
  access: ['employer'],
};

export const getStageBoard: Route<'getStageBoard', 'employer'> = {
  method: 'POST',
  path: '/jobs/:id/board',
  access: ['employer'],
  isKeyed: false,
};

export const getProgress: Route<'getProgress', 'employer'> = {
  method: 'GET',
  path: '/applicants/progress/:id',
  access: ['employer'],
};

export const getHiringReport: Route<'getHiringReport', 'employer'> = {
  method: 'GET',
  path: '/insights/hiring',
  access: ['employer'],
};
