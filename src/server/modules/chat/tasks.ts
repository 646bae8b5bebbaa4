import type { Task } from '../../platform/outbox/task.js';

export const chatTasks: readonly Task[] = [];
