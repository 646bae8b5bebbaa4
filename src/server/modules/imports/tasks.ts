import type { Task } from '../../platform/outbox/task.js';

export const importTasks: readonly Task[] = [];
