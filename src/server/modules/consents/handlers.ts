import type { consentCalls } from '../../../core/contract/schemas/consents.js';
import type { Handlers } from '../../http/handler.js';
import { approveConnection, describeConnection, redeemConnection } from './connections.js';
import { consentsOf, revokeConsent } from './consents.js';

export const consentHandlers: Handlers<keyof typeof consentCalls> = {
  describeConnection: ({ context, input, caller }) => describeConnection(context, caller.userId, input),
  approveConnection: async ({ context, input, caller }) => ({
    code: await approveConnection(context, caller, input),
  }),
  redeemConnection: ({ context, input, client }) => redeemConnection(context, input, client),
  listConsents: async ({ context, caller }) => ({ consents: await consentsOf(context, caller.userId) }),
  async revokeConsent({ context, input, caller }) {
    await revokeConsent(context, caller.userId, input.siteId);
    return { message: 'This site may no longer use your profile.' };
  },
};
