import type { Route } from '../route.js';

export const sendLoginCode: Route<'sendLoginCode', 'visitor'> = {
  method: 'POST',
  path: '/user/send-login-code',
  access: ['visitor'],
};

export const verifyLoginCode: Route<'verifyLoginCode', 'visitor'> = {
  method: 'POST',
  path: '/user/verify-login-magic-code',
  access: ['visitor'],
};

export const refreshSession: Route<'refreshSession', 'visitor'> = {
  method: 'POST',
  path: '/user/refresh/token',
  access: ['visitor'],
};

export const verifyAccessToken: Route<'verifyAccessToken', 'visitor'> = {
  method: 'POST',
  path: '/user/access/token/verify',
  access: ['visitor'],
};

export const verifyRefreshToken: Route<'verifyRefreshToken', 'visitor'> = {
  method: 'POST',
  path: '/user/refresh/token/verify',
  access: ['visitor'],
};

export const logOut: Route<'logOut', 'user' | 'site'> = {
  method: 'POST',
  path: '/user/logout',
  access: ['user', 'site'],
};
