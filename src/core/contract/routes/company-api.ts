import type { Route } from '../route.js';

export const createSecretKey: Route<'createSecretKey', 'admin'> = {
  method: 'POST',
  path: '/secret-keys',
  access: ['admin'],
};

export const listSecretKeys: Route<'listSecretKeys', 'admin'> = {
  method: 'GET',
  path: '/secret-keys',
  access: ['admin'],
};

export const revokeSecretKey: Route<'revokeSecretKey', 'admin'> = {
  method: 'POST',
  path: '/secret-keys/:id/revoke',
  access: ['admin'],
};

export const keyListApplications: Route<'keyListApplications', 'key'> = {
  method: 'GET',
  path: '/company/applications',
  access: ['key'],
};

export const keyGetApplication: Route<'keyGetApplication', 'key'> = {
  method: 'GET',
  path: '/company/applications/:id',
  access: ['key'],
};

export const keyListJobs: Route<'keyListJobs', 'key'> = {
  method: 'GET',
  path: '/company/jobs',
  access: ['key'],
};

export const keyCreateJob: Route<'keyCreateJob', 'key'> = {
  method: 'POST',
  path: '/company/jobs',
  access: ['key'],
};

export const keyUpdateJob: Route<'keyUpdateJob', 'key'> = {
  method: 'PUT',
  path: '/company/jobs/:id',
  access: ['key'],
};
