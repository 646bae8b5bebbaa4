import type { Route } from '../route.js';

export const getLegalPage: Route<'getLegalPage', 'visitor'> = {
  method: 'GET',
  path: '/public/pages/:name',
  access: ['visitor'],
};
