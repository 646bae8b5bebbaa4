import type { Task } from '../../platform/outbox/task.js';
import { eraseBytesTask, sweepUnusedFilesTask } from './remove-files.js';

export const fileTasks: readonly Task[] = [eraseBytesTask, sweepUnusedFilesTask];
