import type { Route } from '../route.js';

export const getTracker: Route<'getTracker', 'user' | 'site' | 'link'> = {
  method: 'GET',
  path: '/applicants/tracker/:id',
  access: ['user', 'site', 'link'],
};
