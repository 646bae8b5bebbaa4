import { CARDS, signatureOf } from '../../../support/stripe.js';
import { mp4Bytes, uploadVideo } from '../../../support/videos.js';
import { company, employer, otherEmployer } from '../cast.js';
import { ANY_ADMIN, ANY_OWNER, ANYONE } from '../rules.js';
import { once } from '../scene.js';

const subscribed = once(async (scene) => {
  await scene.stripe.subscribe(scene.server, await employer(scene), 'pro', CARDS.other);
  await scene.stripe.subscribe(scene.server, await otherEmployer(scene));
});

const invoice = once(async (scene) => {
  await subscribed(scene);
  return (await (await employer(scene)).listInvoices()).invoices[0];
});

const cardBrand = async (scene) => (await subscribed(scene), 'mastercard');

const videoFile = once(async (scene) => (await uploadVideo(await employer(scene))).url.split('/').at(-1));

export const rows = {
  getBilling: { may: ANY_ADMIN, shows: [cardBrand, ['employer']] },
  listPrices: { may: ANY_ADMIN },
  listInvoices: { may: ANY_OWNER, input: { limit: 10 }, shows: [invoice, ['employer']] },
  refreshBilling: { may: ANY_OWNER },
  startSubscription: { may: ANY_OWNER, input: { plan: 'pro' } },
  updateEmployerPlan: { may: ANY_OWNER, given: [subscribed], input: { plan: 'business' } },
  startCardChange: { may: ANY_OWNER, given: [subscribed] },
  finishCardChange: { may: ANY_OWNER, given: [subscribed] },
  cancelSubscription: { may: ANY_OWNER, given: [subscribed] },
  resumeSubscription: { may: ANY_OWNER, given: [subscribed] },
  // The signature admits a call, whoever makes it. It is dated ahead, so that it lasts a slow run.
  receiveStripeEvent: {
    may: ANYONE,
    headers: { 'Stripe-Signature': signatureOf('{}', { timestamp: Math.floor(Date.now() / 1000) + 3600 }) },
  },

  getOwnVideo: { may: ANY_ADMIN, shows: [videoFile, ['employer', 'colleague']] },
  linkVideo: { may: ANY_ADMIN, input: { url: 'https://videos.example.com/team' } },
  uploadVideo: { may: ANY_ADMIN, file: mp4Bytes() },
  removeVideo: { may: ANY_ADMIN },
  getCompanyVideo: { may: ANYONE, input: { id: company } },
  getPublicVideo: { may: ANYONE, input: { id: videoFile } },
};
