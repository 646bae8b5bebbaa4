import type { Task } from '../../platform/outbox/task.js';
import { republishCompanyTask } from './company-hold.js';
import { tellOperatorsTask } from './waiting.js';

export const operatorTasks: readonly Task[] = [republishCompanyTask, tellOperatorsTask];
