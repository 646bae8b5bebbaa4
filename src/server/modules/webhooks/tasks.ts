import { timestamp } from '../../context.js';
import type { Task } from '../../platform/outbox/task.js';
import { deliverTask } from './delivery.js';

const LOG_SECONDS = 30 * 24 * 3600;

const trimLogTask: Task = {
  kind: 'trim-webhook-log',
  everySeconds: 24 * 3600,
  async run(context) {
    await context.db
      .deleteFrom('webhookDeliveries')
      .where('createdAt', '<', timestamp(context, -LOG_SECONDS))
      .where('state', '!=', 'pending')
      .execute();
  },
};

export const webhookTasks: readonly Task[] = [deliverTask, trimLogTask];
