import type { Reply } from '../../../core/contract/route.js';
import type { replyCalls } from '../../../core/contract/schemas/replies.js';
import type { Context } from '../../context.js';
import type { Handlers } from '../../http/handler.js';
import { replyAddressOfCompany, saveReplyAddress } from '../companies/index.js';
import { readMailboxState } from './mailbox.js';

async function settingsOf(context: Context, companyId: string): Promise<Reply<'getReplySettings'>> {
  return {
    areFiled: Boolean(context.config.REPLY_ADDRESS),
    replyTo: await replyAddressOfCompany(context, companyId),
  };
}

export const replyHandlers: Handlers<keyof typeof replyCalls> = {
  getReplySettings: ({ context, caller }) => settingsOf(context, caller.companyId),

  async saveReplySettings({ context, input, caller }) {
    await saveReplyAddress(context, caller.companyId, input.replyTo);
    return settingsOf(context, caller.companyId);
  },

  getMailbox: async ({ context }) => ({ mailbox: await readMailboxState(context) }),
};
