import type { Route } from '../route.js';

export const getReplySettings: Route<'getReplySettings', 'admin'> = {
  method: 'GET',
  path: '/company/replies',
  access: ['admin'],
};

export const saveReplySettings: Route<'saveReplySettings', 'admin'> = {
  method: 'PUT',
  path: '/company/replies',
  access: ['admin'],
};

export const getMailbox: Route<'getMailbox', 'operator'> = {
  method: 'GET',
  path: '/operator/mailbox',
  access: ['operator'],
};
