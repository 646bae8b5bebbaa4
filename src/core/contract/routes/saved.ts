import type { Route } from '../route.js';

export const saveJob: Route<'saveJob', 'user'> = {
  method: 'PUT',
  path: '/saved/jobs/:jobId',
  access: ['user'],
};

export const unsaveJob: Route<'unsaveJob', 'user'> = {
  method: 'POST',
  path: '/saved/jobs/:jobId/delete',
  access: ['user'],
};

export const listSavedJobs: Route<'listSavedJobs', 'user'> = {
  method: 'GET',
  path: '/saved/jobs',
  access: ['user'],
};

export const getJobMarks: Route<'getJobMarks', 'user'> = {
  method: 'GET',
  path: '/saved/job-marks',
  access: ['user'],
};

export const saveSearch: Route<'saveSearch', 'user'> = {
  method: 'POST',
  path: '/saved/searches',
  access: ['user'],
};

export const updateSavedSearch: Route<'updateSavedSearch', 'user'> = {
  method: 'PUT',
  path: '/saved/searches/:id',
  access: ['user'],
};

export const deleteSavedSearch: Route<'deleteSavedSearch', 'user'> = {
  method: 'POST',
  path: '/saved/searches/:id/delete',
  access: ['user'],
};

export const listSavedSearches: Route<'listSavedSearches', 'user'> = {
  method: 'GET',
  path: '/saved/searches',
  access: ['user'],
};
