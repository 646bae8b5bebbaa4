import type { Task } from '../../platform/outbox/task.js';

export const savedTasks: readonly Task[] = [];
