import type { Route } from '../route.js';

export const getOwnVideo: Route<'getOwnVideo', 'admin'> = {
  method: 'GET',
  path: '/company/video',
  access: ['admin'],
};

export const linkVideo: Route<'linkVideo', 'admin'> = {
  method: 'PUT',
  path: '/company/video',
  access: ['admin'],
};

export const uploadVideo: Route<'uploadVideo', 'admin'> = {
  method: 'POST',
  path: '/company/video/file',
  access: ['admin'],
};

export const removeVideo: Route<'removeVideo', 'admin'> = {
  method: 'POST',
  path: '/company/video/remove',
  access: ['admin'],
};

export const getCompanyVideo: Route<'getCompanyVideo', 'visitor'> = {
  method: 'GET',
  path: '/public/companies/:id/video',
  access: ['visitor'],
};

export const getPublicVideo: Route<'getPublicVideo', 'visitor'> = {
  method: 'GET',
  path: '/public/videos/:id',
  access: ['visitor'],
};
