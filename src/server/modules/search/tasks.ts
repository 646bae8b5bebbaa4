import type { Task } from '../../platform/outbox/task.js';

export const searchTasks: readonly Task[] = [];
