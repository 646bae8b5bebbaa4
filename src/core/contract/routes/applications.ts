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
  isKeyed: false,
};

export const withdrawApplication: Route<'withdrawApplication', 'user' | 'site'> = {
  method: 'GET',
  path: '/applicants/withdraw/:id',
  access: ['user', 'site'],
  isKeyed: true,
};

export const listApplicants: Route<'listApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getApplicantsByJobID',
  access: ['employer'],
  isKeyed: false,
};

export const findApplicants: Route<'findApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/find',
  access: ['employer'],
  isKeyed: false,
};

export const listNewApplicants: Route<'listNewApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getNewApplicantsByJobID',
  access: ['employer'],
  isKeyed: false,
};

export const listRejectedApplicants: Route<'listRejectedApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getRejectedApplicantsByJobID',
  access: ['employer'],
  isKeyed: false,
};

export const listShortlistedApplicants: Route<'listShortlistedApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/getshortListedApplicantsByJobID',
  access: ['employer'],
  isKeyed: false,
};

export const acceptApplicant: Route<'acceptApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/accept/:id',
  access: ['employer'],
  isKeyed: true,
};

export const rejectApplicant: Route<'rejectApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/reject/:id',
  access: ['employer'],
  isKeyed: true,
};

export const shortlistApplicant: Route<'shortlistApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/shortlist/:id',
  access: ['employer'],
  isKeyed: true,
};

export const reopenApplicant: Route<'reopenApplicant', 'employer'> = {
  method: 'GET',
  path: '/applicants/reopen/:id',
  access: ['employer'],
  isKeyed: true,
};

export const getResumeLink: Route<'getResumeLink', 'user'> = {
  method: 'GET',
  path: '/applicants/resume/:id',
  access: ['user'],
};

export const decideApplicants: Route<'decideApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/decide',
  access: ['employer'],
};

export const answerAllApplicants: Route<'answerAllApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/answer-all',
  access: ['employer'],
};

export const listUndoableDecisions: Route<'listUndoableDecisions', 'employer'> = {
  method: 'GET',
  path: '/applicants/undoable',
  access: ['employer'],
};

export const undoDecision: Route<'undoDecision', 'employer'> = {
  method: 'POST',
  path: '/applicants/undo',
  access: ['employer'],
};

export const addApplicantNote: Route<'addApplicantNote', 'employer'> = {
  method: 'POST',
  path: '/applicants/add-note',
  access: ['employer'],
};

export const deleteApplicantNote: Route<'deleteApplicantNote', 'employer'> = {
  method: 'POST',
  path: '/applicants/delete-note',
  access: ['employer'],
};

export const restoreApplicantNote: Route<'restoreApplicantNote', 'employer'> = {
  method: 'POST',
  path: '/applicants/restore-note',
  access: ['employer'],
};

export const rateApplicant: Route<'rateApplicant', 'employer'> = {
  method: 'POST',
  path: '/applicants/rate',
  access: ['employer'],
};

export const getMessageTemplates: Route<'getMessageTemplates', 'employer'> = {
  method: 'GET',
  path: '/applicants/templates',
  access: ['employer'],
};

export const saveMessageTemplate: Route<'saveMessageTemplate', 'admin'> = {
  method: 'PUT',
  path: '/applicants/templates/:status',
  access: ['admin'],
};
