import { newAddress } from '../../../support/clients.js';
import { imported, jobsOf } from '../../../support/imports.js';
import { employer } from '../cast.js';
import { ANY_ADMIN, ANYONE, NOBODY } from '../rules.js';
import { once } from '../scene.js';
import { HOURS, job } from '../things.js';

const may = { ...NOBODY, operator: 200 };
const PAGE_ADDRESS = { slug: 'about', language: 'en' };

const importedJob = once(async (scene) => {
  await imported(await employer(scene), 'Title,Description\nBaker,Bake.\n');
  return (await jobsOf(await employer(scene)))[0];
});

export const rows = {
  getPublicPage: { may: ANYONE, input: { url: '/?query=engineer' } },
  getPublicFrame: { may: ANYONE, input: { language: 'de' } },
  subscribeToMarketplace: {
    may: ANYONE,
    spends: true,
    input: () => ({ email: newAddress(), filters: { query: 'tides' } }),
  },
  measureReach: { may: ANY_ADMIN, input: { hiresFrom: ['PT'], hours: HOURS } },
  getMarketplace: { may },
  updateMarketplace: {
    may,
    input: { texts: { de: { headline: 'Stellen', navigation: [{ label: 'Start', href: '/' }] } } },
  },
  listTextPages: { may },
  saveTextPage: { may, input: { ...PAGE_ADDRESS, title: 'About', body: '<p>Us.</p>' } },
  removeTextPage: { may, input: PAGE_ADDRESS },
  featureJob: { may, input: { id: job, days: 7 } },
  approveJobs: { may, input: { ids: [job] } },
  editImportedJob: { may, input: { id: importedJob, title: 'Head Baker' } },
  removeImportedJob: { may, input: { id: importedJob } },
};
