import type { Route } from '../route.js';

export const createCompany: Route<'createCompany', 'user'> = {
  method: 'POST',
  path: '/companies',
  access: ['user'],
};
