import type { subscriptionCalls } from '../../../core/contract/schemas/subscriptions.js';
import type { Handlers } from '../../http/handler.js';
import { siteByKey } from '../sites/index.js';
import { askToSubscribe } from './subscribe.js';

export const subscriptionHandlers: Handlers<keyof typeof subscriptionCalls> = {
  async subscribeToBoard({ context, input, client }) {
    await askToSubscribe(
      context,
      client,
      input.key ? await siteByKey(context, input.key, client.origin) : null,
      input,
    );
    return { message: 'We emailed a link that confirms the subscription.' };
  },
};
