import type { Route } from '../route.js';

export const createSite: Route<'createSite', 'employer'> = {
  method: 'POST',
  path: '/sites',
  access: ['employer'],
};

export const listSites: Route<'listSites', 'employer'> = {
  method: 'GET',
  path: '/sites',
  access: ['employer'],
};

export const updateSite: Route<'updateSite', 'employer'> = {
  method: 'PUT',
  path: '/sites/:id',
  access: ['employer'],
};
