import type { Task } from '../../platform/outbox/task.js';

export const fileTasks: readonly Task[] = [];
