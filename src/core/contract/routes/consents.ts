import type { Route } from '../route.js';

export const describeConnection: Route<'describeConnection', 'user'> = {
  method: 'GET',
  path: '/connect/site',
  access: ['user'],
};

export const approveConnection: Route<'approveConnection', 'user'> = {
  method: 'POST',
  path: '/connect/approve',
  access: ['user'],
};

export const redeemConnection: Route<'redeemConnection', 'visitor'> = {
  method: 'POST',
  path: '/connect/redeem',
  access: ['visitor'],
};

export const listConsents: Route<'listConsents', 'user'> = {
  method: 'GET',
  path: '/consents',
  access: ['user'],
};

export const revokeConsent: Route<'revokeConsent', 'user'> = {
  method: 'POST',
  path: '/consents/revoke',
  access: ['user'],
};
