import type { Offer, offerCalls } from '../../../core/contract/schemas/offers.js';
import type { Context } from '../../context.js';
import type { Handlers } from '../../http/handler.js';
import { only } from '../applications/index.js';
import { answerOffer, makeOffer, withdrawOffer } from './offers.js';
import type { OfferRow } from './tables.js';
import { readOfferTemplate, saveOfferTemplate } from './template.js';
import { offerViews } from './views.js';

async function replyWith(context: Context, row: OfferRow): Promise<{ offer: Offer }> {
  return { offer: only(await offerViews(context, [row])) };
}

export const offerHandlers: Handlers<keyof typeof offerCalls> = {
  createOffer: async ({ context, input, caller }) =>
    replyWith(context, await makeOffer(context, caller, input)),
  acceptOffer: async ({ context, input, caller }) =>
    replyWith(context, await answerOffer(context, caller, 'accepted', input)),
  declineOffer: async ({ context, input, caller }) =>
    replyWith(context, await answerOffer(context, caller, 'declined', input)),
  withdrawOffer: async ({ context, input, caller }) =>
    replyWith(context, await withdrawOffer(context, caller, input.id)),

  getOfferTemplate: async ({ context, caller }) => ({
    message: await readOfferTemplate(context, caller.companyId),
  }),

  async saveOfferTemplate({ context, input, caller }) {
    await saveOfferTemplate(context, caller.companyId, input.message);
    return input;
  },
};
