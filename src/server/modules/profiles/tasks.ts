import type { Task } from '../../platform/outbox/task.js';
import { closeJobsOfCompanyTask } from '../companies/close-company.js';
import { forgetExpiredInvitationsTask } from '../companies/invitations.js';

export const profileTasks: readonly Task[] = [closeJobsOfCompanyTask, forgetExpiredInvitationsTask];
