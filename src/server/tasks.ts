import { forgetExpiredSignInsTask } from './modules/accounts/expiry.js';
import { tellDecisionTask } from './modules/applications/decisions.js';
import { clearOldScratchFiles } from './platform/files/scratch.js';
import { sendMailTask } from './platform/mail/send-mail.js';
import type { Task } from './platform/outbox/task.js';
import { forgetExpiredCounters } from './platform/rate-counters.js';

/** Every kind of work that the outbox can hold. */
export const tasks: readonly Task[] = [
  sendMailTask,
  tellDecisionTask,
  forgetExpiredSignInsTask,
  { kind: 'forget-expired-counters', everySeconds: 3600, run: forgetExpiredCounters },
  { kind: 'clear-scratch-files', everySeconds: 3600, run: clearOldScratchFiles },
];
