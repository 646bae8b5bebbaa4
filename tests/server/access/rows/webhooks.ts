import { startReceiver } from '../../../support/receiver.js';
import { employer } from '../cast.js';
import { ANY_ADMIN, THE_ADMINS } from '../rules.js';
import { fieldOf, once } from '../scene.js';
import { PAGE } from '../things.js';

const url = fieldOf(
  once(() => startReceiver()),
  'url',
);

const webhook = once(async (scene) => {
  const owner = await employer(scene);
  return (await owner.createWebhook({ url: await url(scene) })).webhook;
});

const delivery = once(async (scene) => {
  const { id } = await webhook(scene);
  return (await (await employer(scene)).testWebhook({ id })).delivery;
});

export const rows = {
  createWebhook: { may: ANY_ADMIN, input: { url }, fetches: 'url' },
  listWebhooks: { may: ANY_ADMIN, input: PAGE, shows: [webhook, ['employer', 'colleague']] },
  deleteWebhook: { may: THE_ADMINS, spends: true, input: { id: webhook } },
  testWebhook: { may: THE_ADMINS, input: { id: webhook } },
  listWebhookDeliveries: {
    may: THE_ADMINS,
    input: { id: webhook, ...PAGE },
    shows: [delivery, ['employer', 'colleague']],
  },
  redeliverWebhook: { may: THE_ADMINS, input: { id: delivery } },
};
