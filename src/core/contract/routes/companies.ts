import type { Route } from '../route.js';

export const createCompany: Route<'createCompany', 'user'> = {
  method: 'POST',
  path: '/companies',
  access: ['user'],
};

export const getCompany: Route<'getCompany', 'visitor'> = {
  method: 'GET',
  path: '/companies/:id',
  access: ['visitor'],
};

export const suggestCompanies: Route<'suggestCompanies', 'user'> = {
  method: 'GET',
  path: '/companies',
  access: ['user'],
};

export const updateCompany: Route<'updateCompany', 'employer'> = {
  method: 'PUT',
  path: '/company',
  access: ['employer'],
};

export const getTeam: Route<'getTeam', 'employer'> = {
  method: 'GET',
  path: '/company/team',
  access: ['employer'],
};

export const inviteColleague: Route<'inviteColleague', 'employer'> = {
  method: 'POST',
  path: '/company/invitations',
  access: ['employer'],
};

export const cancelInvitation: Route<'cancelInvitation', 'employer'> = {
  method: 'POST',
  path: '/company/invitations/:id/cancel',
  access: ['employer'],
};

export const removeColleague: Route<'removeColleague', 'employer'> = {
  method: 'POST',
  path: '/company/members/:userId/remove',
  access: ['employer'],
};

export const handOverCompany: Route<'handOverCompany', 'employer'> = {
  method: 'POST',
  path: '/company/hand-over',
  access: ['employer'],
};

export const leaveCompany: Route<'leaveCompany', 'employer'> = {
  method: 'POST',
  path: '/company/leave',
  access: ['employer'],
};

export const listReceivedInvitations: Route<'listReceivedInvitations', 'user'> = {
  method: 'GET',
  path: '/company/invitations/received',
  access: ['user'],
};

export const acceptInvitation: Route<'acceptInvitation', 'user'> = {
  method: 'POST',
  path: '/company/invitations/:id/accept',
  access: ['user'],
};

export const declineInvitation: Route<'declineInvitation', 'user'> = {
  method: 'POST',
  path: '/company/invitations/:id/decline',
  access: ['user'],
};
