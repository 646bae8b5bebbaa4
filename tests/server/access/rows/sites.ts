import { createHash } from 'node:crypto';
import { PARTNER } from '../../../support/clients.js';
import { seeker, site } from '../cast.js';
import { ANY_ACCOUNT, ANY_ADMIN, ANYONE, THE_ADMINS } from '../rules.js';
import { fieldOf, filledIn, once } from '../scene.js';
import { PAGE } from '../things.js';

const SITE_FIELDS = { name: 'Careers', origins: [PARTNER], lists: 'company' };
const VERIFIER = 'a verifier that only the partner page knows';
const partnerPage = { siteKey: fieldOf(site, 'key'), origin: PARTNER };
const approval = {
  ...partnerPage,
  challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
  sharesProfile: true,
};

const code = once(async (scene) => {
  const person = await seeker(scene);
  return (await person.approveConnection(await filledIn(approval, scene))).code;
});

export const rows = {
  createSite: { may: ANY_ADMIN, input: SITE_FIELDS },
  listSites: { may: ANY_ADMIN, input: PAGE, shows: [site, ['employer', 'colleague']] },
  getSite: { may: THE_ADMINS, input: { id: site } },
  updateSite: { may: THE_ADMINS, input: { ...SITE_FIELDS, id: site } },
  getBoardSite: { may: ANYONE, input: { key: partnerPage.siteKey } },
  subscribeToBoard: {
    may: ANYONE,
    input: {
      key: partnerPage.siteKey,
      email: 'reader@example.com',
      language: 'de',
      filters: { query: 'go', skills: ['Go'], eligibleFrom: { country: 'BR' } },
    },
  },
  rotateSiteKey: { may: THE_ADMINS, input: { id: site } },
  deleteSite: { may: THE_ADMINS, spends: true, input: { id: site } },
  describeConnection: { may: ANY_ACCOUNT, input: partnerPage },
  approveConnection: { may: ANY_ACCOUNT, input: approval },
  redeemConnection: {
    // The code is bound to the origin for which it was approved.
    may: { ...ANYONE, siteElsewhere: 400 },
    spends: true,
    headers: { Origin: PARTNER },
    input: { siteKey: partnerPage.siteKey, code, verifier: VERIFIER },
  },
  listConsents: { may: ANY_ACCOUNT, given: [code], shows: [site, ['seeker']] },
  revokeConsent: { may: ANY_ACCOUNT, given: [code], input: { siteId: site } },
};
