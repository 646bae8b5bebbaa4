import type { Task } from '../../platform/outbox/task.js';

export const webhookTasks: readonly Task[] = [];
