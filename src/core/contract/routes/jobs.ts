import type { Route } from '../route.js';

export const createJob: Route<'createJob', 'admin'> = {
  method: 'POST',
  path: '/job/:userId',
  access: ['admin'],
};

export const updateJob: Route<'updateJob', 'employer'> = {
  method: 'PUT',
  path: '/job/:userId',
  access: ['employer'],
};

export const getJob: Route<'getJob', 'user'> = { method: 'GET', path: '/jobs/:id', access: ['user'] };

export const getPublicJob: Route<'getPublicJob', 'visitor'> = {
  method: 'POST',
  path: '/home/job/:id',
  access: ['visitor'],
  isKeyed: false,
};

export const getBoardJob: Route<'getBoardJob', 'visitor'> = {
  method: 'GET',
  path: '/public/jobs/:id',
  access: ['visitor'],
};

export const activateJob: Route<'activateJob', 'employer'> = {
  method: 'GET',
  path: '/job/activate/:jobId',
  access: ['employer'],
  isKeyed: true,
};

export const deactivateJob: Route<'deactivateJob', 'employer'> = {
  method: 'GET',
  path: '/job/deactivate/:jobId',
  access: ['employer'],
  isKeyed: true,
};

export const listCompanyJobs: Route<'listCompanyJobs', 'employer'> = {
  method: 'GET',
  path: '/jobs/by-status/:userId',
  access: ['employer'],
};

export const getJobWithApplication: Route<'getJobWithApplication', 'user'> = {
  method: 'POST',
  path: '/job/get/:id',
  access: ['user'],
  isKeyed: false,
};
