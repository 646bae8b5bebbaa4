import type { Route } from '../route.js';

export const createOffer: Route<'createOffer', 'employer'> = {
  method: 'POST',
  path: '/offers',
  access: ['employer'],
};

export const acceptOffer: Route<'acceptOffer', 'user' | 'link'> = {
  method: 'POST',
  path: '/offers/:id/accept',
  access: ['user', 'link'],
};

export const declineOffer: Route<'declineOffer', 'user' | 'link'> = {
  method: 'POST',
  path: '/offers/:id/decline',
  access: ['user', 'link'],
};

export const withdrawOffer: Route<'withdrawOffer', 'employer'> = {
  method: 'POST',
  path: '/offers/:id/withdraw',
  access: ['employer'],
};

export const getOfferTemplate: Route<'getOfferTemplate', 'employer'> = {
  method: 'GET',
  path: '/company/offer-template',
  access: ['employer'],
};

export const saveOfferTemplate: Route<'saveOfferTemplate', 'admin'> = {
  method: 'PUT',
  path: '/company/offer-template',
  access: ['admin'],
};
