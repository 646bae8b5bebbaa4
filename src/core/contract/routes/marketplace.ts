import type { Route } from '../route.js';

export const getMarketplace: Route<'getMarketplace', 'operator'> = {
  method: 'GET',
  path: '/operator/marketplace',
  access: ['operator'],
};

export const updateMarketplace: Route<'updateMarketplace', 'operator'> = {
  method: 'PUT',
  path: '/operator/marketplace',
  access: ['operator'],
};

export const listTextPages: Route<'listTextPages', 'operator'> = {
  method: 'GET',
  path: '/operator/pages',
  access: ['operator'],
};

export const saveTextPage: Route<'saveTextPage', 'operator'> = {
  method: 'PUT',
  path: '/operator/pages/:slug',
  access: ['operator'],
};

export const removeTextPage: Route<'removeTextPage', 'operator'> = {
  method: 'POST',
  path: '/operator/pages/:slug/remove',
  access: ['operator'],
};

export const featureJob: Route<'featureJob', 'operator'> = {
  method: 'POST',
  path: '/operator/jobs/:id/feature',
  access: ['operator'],
};

export const approveJobs: Route<'approveJobs', 'operator'> = {
  method: 'POST',
  path: '/operator/jobs/approve',
  access: ['operator'],
};

export const editImportedJob: Route<'editImportedJob', 'operator'> = {
  method: 'PUT',
  path: '/operator/jobs/:id',
  access: ['operator'],
};

export const removeImportedJob: Route<'removeImportedJob', 'operator'> = {
  method: 'POST',
  path: '/operator/jobs/:id/remove',
  access: ['operator'],
};
