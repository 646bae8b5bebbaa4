import type { Route } from '../route.js';

export const createReport: Route<'createReport', 'visitor' | 'user'> = {
  method: 'POST',
  path: '/reports',
  access: ['visitor', 'user'],
};

export const getOperatorCounts: Route<'getOperatorCounts', 'operator'> = {
  method: 'GET',
  path: '/operator/counts',
  access: ['operator'],
};

export const listReports: Route<'listReports', 'operator'> = {
  method: 'GET',
  path: '/operator/reports',
  access: ['operator'],
};

export const closeReport: Route<'closeReport', 'operator'> = {
  method: 'POST',
  path: '/operator/reports/:id/close',
  access: ['operator'],
};

export const findAccounts: Route<'findAccounts', 'operator'> = {
  method: 'GET',
  path: '/operator/accounts',
  access: ['operator'],
};

export const suspendAccount: Route<'suspendAccount', 'operator'> = {
  method: 'POST',
  path: '/operator/accounts/:id/suspend',
  access: ['operator'],
};

export const restoreAccount: Route<'restoreAccount', 'operator'> = {
  method: 'POST',
  path: '/operator/accounts/:id/restore',
  access: ['operator'],
};

export const findJobs: Route<'findJobs', 'operator'> = {
  method: 'GET',
  path: '/operator/jobs',
  access: ['operator'],
};

export const inspectJob: Route<'inspectJob', 'operator'> = {
  method: 'GET',
  path: '/operator/jobs/:id',
  access: ['operator'],
};

export const suspendJob: Route<'suspendJob', 'operator'> = {
  method: 'POST',
  path: '/operator/jobs/:id/suspend',
  access: ['operator'],
};

export const restoreJob: Route<'restoreJob', 'operator'> = {
  method: 'POST',
  path: '/operator/jobs/:id/restore',
  access: ['operator'],
};

export const listApprovals: Route<'listApprovals', 'operator'> = {
  method: 'GET',
  path: '/operator/approvals',
  access: ['operator'],
};

export const decideApproval: Route<'decideApproval', 'operator'> = {
  method: 'POST',
  path: '/operator/approvals/:id/decide',
  access: ['operator'],
};

export const listFailedTasks: Route<'listFailedTasks', 'operator'> = {
  method: 'GET',
  path: '/operator/failed-tasks',
  access: ['operator'],
};

export const retryTask: Route<'retryTask', 'operator'> = {
  method: 'POST',
  path: '/operator/failed-tasks/:id/retry',
  access: ['operator'],
};

export const discardTask: Route<'discardTask', 'operator'> = {
  method: 'POST',
  path: '/operator/failed-tasks/:id/discard',
  access: ['operator'],
};

export const listFailedWebhooks: Route<'listFailedWebhooks', 'operator'> = {
  method: 'GET',
  path: '/operator/failed-webhooks',
  access: ['operator'],
};

export const retryWebhook: Route<'retryWebhook', 'operator'> = {
  method: 'POST',
  path: '/operator/failed-webhooks/:id/retry',
  access: ['operator'],
};

export const listOperatorActions: Route<'listOperatorActions', 'operator'> = {
  method: 'GET',
  path: '/operator/actions',
  access: ['operator'],
};
