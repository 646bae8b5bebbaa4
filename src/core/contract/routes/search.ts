import type { Route } from '../route.js';

export const searchJobs: Route<'searchJobs', 'visitor'> = {
  method: 'POST',
  path: '/search/jobs',
  access: ['visitor'],
  isKeyed: false,
};

export const searchBoard: Route<'searchBoard', 'visitor'> = {
  method: 'GET',
  path: '/public/jobs',
  access: ['visitor'],
};

export const findJobsByTitle: Route<'findJobsByTitle', 'visitor'> = {
  method: 'GET',
  path: '/jobs',
  access: ['visitor'],
};

export const searchCandidates: Route<'searchCandidates', 'admin'> = {
  method: 'POST',
  path: '/get-candidates-open-search',
  access: ['admin'],
  isKeyed: false,
};

export const measureReach: Route<'measureReach', 'admin'> = {
  method: 'POST',
  path: '/search/reach',
  access: ['admin'],
  isKeyed: false,
};
