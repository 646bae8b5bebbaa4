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

export const updateCompany: Route<'updateCompany', 'admin'> = {
  method: 'PUT',
  path: '/company',
  access: ['admin'],
};

export const getTeam: Route<'getTeam', 'admin'> = {
  method: 'GET',
  path: '/company/team',
  access: ['admin'],
};

export const inviteColleague: Route<'inviteColleague', 'admin'> = {
  method: 'POST',
  path: '/company/invitations',
  access: ['admin'],
};

export const cancelInvitation: Route<'cancelInvitation', 'admin'> = {
  method: 'POST',
  path: '/company/invitations/:id/cancel',
  access: ['admin'],
};

export const removeColleague: Route<'removeColleague', 'admin'> = {
  method: 'POST',
  path: '/company/members/:userId/remove',
  access: ['admin'],
};

export const handOverCompany: Route<'handOverCompany', 'admin'> = {
  method: 'POST',
  path: '/company/hand-over',
  access: ['admin'],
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

export const changeMemberRole: Route<'changeMemberRole', 'admin'> = {
  method: 'PUT',
  path: '/company/members/:userId',
  access: ['admin'],
};
