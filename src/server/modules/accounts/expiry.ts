import { timestamp } from '../../context.js';
import type { Task } from '../../platform/outbox/task.js';

export const forgetExpiredSignInsTask: Task = {
  kind: 'forget-expired-sign-ins',
  everySeconds: 3600,
  async run(context) {
    await context.db.deleteFrom('loginCodes').where('expiresAt', '<=', timestamp(context)).execute();
    await context.db.deleteFrom('sessions').where('expiresAt', '<=', timestamp(context)).execute();
  },
};
