import type { Route } from '../route.js';

export const createSite: Route<'createSite', 'admin'> = {
  method: 'POST',
  path: '/sites',
  access: ['admin'],
};

export const listSites: Route<'listSites', 'admin'> = {
  method: 'GET',
  path: '/sites',
  access: ['admin'],
};

export const updateSite: Route<'updateSite', 'admin'> = {
  method: 'PUT',
  path: '/sites/:id',
  access: ['admin'],
};

export const getSite: Route<'getSite', 'admin'> = {
  method: 'GET',
  path: '/sites/:id',
  access: ['admin'],
};

export const rotateSiteKey: Route<'rotateSiteKey', 'admin'> = {
  method: 'POST',
  path: '/sites/:id/rotate-key',
  access: ['admin'],
};

export const deleteSite: Route<'deleteSite', 'admin'> = {
  method: 'POST',
  path: '/sites/:id/delete',
  access: ['admin'],
};

export const getBoardSite: Route<'getBoardSite', 'visitor'> = {
  method: 'GET',
  path: '/public/sites/:key',
  access: ['visitor'],
};
