import type { Route } from '../route.js';

export const askForScorecards: Route<'askForScorecards', 'employer'> = {
  method: 'POST',
  path: '/scorecards',
  access: ['employer'],
};

export const listOwnScorecards: Route<'listOwnScorecards', 'employer'> = {
  method: 'GET',
  path: '/scorecards',
  access: ['employer'],
};

export const submitScorecard: Route<'submitScorecard', 'employer'> = {
  method: 'PUT',
  path: '/scorecards/:id',
  access: ['employer'],
};

export const cancelScorecard: Route<'cancelScorecard', 'employer'> = {
  method: 'POST',
  path: '/scorecards/:id/cancel',
  access: ['employer'],
};
