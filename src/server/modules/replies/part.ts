import type { ModulePart } from '../../module-part.js';
import { noteRefusedMail } from './bounces.js';
import { forgetReceivedMailsTask, readMailboxTask } from './mailbox.js';

export const repliesPart: ModulePart = {
  tasks: [readMailboxTask, forgetReceivedMailsTask],
  onMailRefused: noteRefusedMail,
};
