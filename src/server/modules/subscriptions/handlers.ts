import type { subscriptionCalls } from '../../../core/contract/schemas/subscriptions.js';
import type { Handlers } from '../../http/handler.js';
import { siteByKey } from '../sites/index.js';
import { askToSubscribe } from './subscribe.js';

const ASKED = { message: 'We emailed a link that confirms the subscription.' };

export const subscriptionHandlers: Handlers<keyof typeof subscriptionCalls> = {
  async subscribeToMarketplace({ context, input, client }) {
    await askToSubscribe(context, client, null, input);
    return ASKED;
  },
  async subscribeToBoard({ context, input, client }) {
    await askToSubscribe(context, client, await siteByKey(context, input.key, client.origin), input);
    return ASKED;
  },
};
