import type { Task } from '../../platform/outbox/task.js';
import { mailUnreadTask } from './unread-mail.js';

export const chatTasks: readonly Task[] = [mailUnreadTask];
