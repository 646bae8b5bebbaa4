import type { Route } from '../route.js';

export const getUser: Route<'getUser', 'user'> = { method: 'GET', path: '/user/:id', access: ['user'] };
