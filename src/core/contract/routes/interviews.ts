import type { Route } from '../route.js';

export const createInterview: Route<'createInterview', 'employer'> = {
  method: 'POST',
  path: '/interviews',
  access: ['employer'],
};

export const listOwnInterviews: Route<'listOwnInterviews', 'employer'> = {
  method: 'GET',
  path: '/interviews',
  access: ['employer'],
};

export const listSlots: Route<'listSlots', 'user' | 'site' | 'link'> = {
  method: 'GET',
  path: '/interviews/:id/slots',
  access: ['user', 'site', 'link'],
  isSlow: true,
};

export const bookInterview: Route<'bookInterview', 'user' | 'site' | 'link'> = {
  method: 'POST',
  path: '/interviews/:id/book',
  access: ['user', 'site', 'link'],
  isSlow: true,
};

export const cancelInterview: Route<'cancelInterview', 'user' | 'site' | 'link'> = {
  method: 'POST',
  path: '/interviews/:id/cancel',
  access: ['user', 'site', 'link'],
};

export const getCalendar: Route<'getCalendar', 'employer'> = {
  method: 'GET',
  path: '/calendar',
  access: ['employer'],
};

export const linkCalendar: Route<'linkCalendar', 'employer'> = {
  method: 'PUT',
  path: '/calendar',
  access: ['employer'],
  isSlow: true,
};

export const renewCalendarFeed: Route<'renewCalendarFeed', 'employer'> = {
  method: 'POST',
  path: '/calendar/renew-feed',
  access: ['employer'],
};
