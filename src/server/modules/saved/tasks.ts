import type { Task } from '../../platform/outbox/task.js';
import { sendAlertsTask } from './alerts.js';

export const savedTasks: readonly Task[] = [sendAlertsTask];
