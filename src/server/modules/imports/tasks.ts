import type { Task } from '../../platform/outbox/task.js';
import { forgetOldImportsTask } from './runs/draft-imports.js';
import { runImportTask } from './runs/queue.js';
import { readDueFeedsTask } from './runs/subscriptions.js';

export const importTasks: readonly Task[] = [runImportTask, readDueFeedsTask, forgetOldImportsTask];
