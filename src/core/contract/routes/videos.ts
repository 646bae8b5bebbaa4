import type { Route } from '../route.js';

export const getOwnVideo: Route<'getOwnVideo', 'employer'> = {
  method: 'GET',
  path: '/company/video',
  access: ['employer'],
};

export const linkVideo: Route<'linkVideo', 'employer'> = {
  method: 'PUT',
  path: '/company/video',
  access: ['employer'],
};

export const uploadVideo: Route<'uploadVideo', 'employer'> = {
  method: 'POST',
  path: '/company/video/file',
  access: ['employer'],
};

export const removeVideo: Route<'removeVideo', 'employer'> = {
  method: 'POST',
  path: '/company/video/remove',
  access: ['employer'],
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
