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

export const uploadEncodedFile: Route<'uploadEncodedFile', 'user' | 'site'> = {
  method: 'POST',
  path: '/user/upload-file-s3',
  access: ['user', 'site'],
};

export const uploadEncodedFiles: Route<'uploadEncodedFiles', 'user'> = {
  method: 'POST',
  path: '/user/upload-files-s3',
  access: ['user'],
};

export const getPublicImage: Route<'getPublicImage', 'visitor'> = {
  method: 'GET',
  path: '/public/images/:id',
  access: ['visitor'],
};
