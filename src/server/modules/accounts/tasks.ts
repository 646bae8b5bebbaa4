import type { Task } from '../../platform/outbox/task.js';
import { forgetExpiredSignInsTask } from './expiry.js';

export const accountTasks: readonly Task[] = [forgetExpiredSignInsTask];
