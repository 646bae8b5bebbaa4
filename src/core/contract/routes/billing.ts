import type { Route } from '../route.js';

export const getBilling: Route<'getBilling', 'admin'> = {
  method: 'GET',
  path: '/billing',
  access: ['admin'],
};

export const listPrices: Route<'listPrices', 'admin'> = {
  method: 'GET',
  path: '/billing/prices',
  access: ['admin'],
  isSlow: true,
};

export const listInvoices: Route<'listInvoices', 'admin'> = {
  method: 'GET',
  path: '/billing/invoices',
  access: ['admin'],
  isSlow: true,
};

export const refreshBilling: Route<'refreshBilling', 'admin'> = {
  method: 'POST',
  path: '/billing/refresh',
  access: ['admin'],
  isKeyed: false,
  isSlow: true,
};

export const startSubscription: Route<'startSubscription', 'admin'> = {
  method: 'POST',
  path: '/user/stripe/get-token-sub',
  access: ['admin'],
};

export const updateEmployerPlan: Route<'updateEmployerPlan', 'admin'> = {
  method: 'POST',
  path: '/user/update-employer-plan',
  access: ['admin'],
};

export const startCardChange: Route<'startCardChange', 'admin'> = {
  method: 'POST',
  path: '/user/generate-client-token',
  access: ['admin'],
};

export const finishCardChange: Route<'finishCardChange', 'admin'> = {
  method: 'POST',
  path: '/billing/card',
  access: ['admin'],
};

export const cancelSubscription: Route<'cancelSubscription', 'admin'> = {
  method: 'POST',
  path: '/cancel/stripe-subscription',
  access: ['admin'],
};

export const resumeSubscription: Route<'resumeSubscription', 'admin'> = {
  method: 'POST',
  path: '/billing/resume',
  access: ['admin'],
};

export const receiveStripeEvent: Route<'receiveStripeEvent', 'visitor'> = {
  method: 'POST',
  path: '/stripe/webhook',
  access: ['visitor'],
  isKeyed: false,
};
