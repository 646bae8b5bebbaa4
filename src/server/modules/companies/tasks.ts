import type { Task } from '../../platform/outbox/task.js';
import { closeJobsOfCompanyTask } from './close-company.js';
import { forgetExpiredInvitationsTask } from './invitations.js';

export const companyTasks: readonly Task[] = [closeJobsOfCompanyTask, forgetExpiredInvitationsTask];
