import type { Task } from '../../platform/outbox/task.js';

export const profileTasks: readonly Task[] = [];
