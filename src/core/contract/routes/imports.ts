import type { Route } from '../route.js';

export const uploadImport: Route<'uploadImport', 'admin'> = {
  method: 'POST',
  path: '/imports/upload',
  access: ['admin'],
};

export const fetchImport: Route<'fetchImport', 'admin'> = {
  method: 'POST',
  path: '/imports/fetch',
  access: ['admin'],
};

export const previewImport: Route<'previewImport', 'admin'> = {
  method: 'POST',
  path: '/imports/:id/preview',
  access: ['admin'],
  isKeyed: false,
  isSlow: true,
};

export const startImport: Route<'startImport', 'admin'> = {
  method: 'POST',
  path: '/imports/:id/start',
  access: ['admin'],
};

export const discardImport: Route<'discardImport', 'admin'> = {
  method: 'POST',
  path: '/imports/:id/discard',
  access: ['admin'],
};

export const confirmImport: Route<'confirmImport', 'admin'> = {
  method: 'POST',
  path: '/imports/:id/confirm',
  access: ['admin'],
};

export const getImport: Route<'getImport', 'admin'> = {
  method: 'GET',
  path: '/imports/:id',
  access: ['admin'],
};

export const listImports: Route<'listImports', 'admin'> = {
  method: 'GET',
  path: '/imports',
  access: ['admin'],
};

export const listImportNotes: Route<'listImportNotes', 'admin'> = {
  method: 'GET',
  path: '/imports/:id/notes',
  access: ['admin'],
};

export const listImportFeeds: Route<'listImportFeeds', 'admin'> = {
  method: 'GET',
  path: '/import-feeds',
  access: ['admin'],
};

export const readImportFeed: Route<'readImportFeed', 'admin'> = {
  method: 'POST',
  path: '/import-feeds/:id/read',
  access: ['admin'],
};

export const removeImportFeed: Route<'removeImportFeed', 'admin'> = {
  method: 'POST',
  path: '/import-feeds/:id/remove',
  access: ['admin'],
};
