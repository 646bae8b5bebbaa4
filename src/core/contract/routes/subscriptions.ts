import type { Route } from '../route.js';

export const subscribeToBoard: Route<'subscribeToBoard', 'visitor'> = {
  method: 'POST',
  path: '/public/sites/:key/subscriptions',
  access: ['visitor'],
};

export const subscribeToMarketplace: Route<'subscribeToMarketplace', 'visitor'> = {
  method: 'POST',
  path: '/public/subscriptions',
  access: ['visitor'],
};
