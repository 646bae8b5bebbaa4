import type { Route } from '../route.js';

export const getHealth: Route<'getHealth', 'visitor'> = {
  method: 'GET',
  path: '/health',
  access: ['visitor'],
};

export const getOpenApi: Route<'getOpenApi', 'visitor'> = {
  method: 'GET',
  path: '/openapi.json',
  access: ['visitor'],
};

export const getZoneCountry: Route<'getZoneCountry', 'visitor'> = {
  method: 'GET',
  path: '/public/country',
  access: ['visitor'],
};
