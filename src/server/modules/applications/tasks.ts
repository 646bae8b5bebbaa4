import type { Task } from '../../platform/outbox/task.js';
import { tellDecisionTask } from './decisions.js';

export const applicationTasks: readonly Task[] = [tellDecisionTask];
