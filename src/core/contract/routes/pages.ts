import type { Route } from '../route.js';

export const getLegalPage: Route<'getLegalPage', 'visitor'> = {
  method: 'GET',
  path: '/public/pages/:name',
  access: ['visitor'],
};

export const getPublicPage: Route<'getPublicPage', 'visitor'> = {
  method: 'GET',
  path: '/public/page',
  access: ['visitor'],
};

export const getPublicFrame: Route<'getPublicFrame', 'visitor'> = {
  method: 'GET',
  path: '/public/frame',
  access: ['visitor'],
};
