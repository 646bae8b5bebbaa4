import type { Route } from '../route.js';

export const uploadFile: Route<'uploadFile', 'user' | 'site'> = {
  method: 'POST',
  path: '/files',
  access: ['user', 'site'],
};

export const downloadFile: Route<'downloadFile', 'visitor'> = {
  method: 'GET',
  path: '/files/:id',
  access: ['visitor'],
};
