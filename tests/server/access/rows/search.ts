import { seeker, site } from '../cast.js';
import { ANY_ACCOUNT, ANY_ADMIN, ANYONE, THE_SEEKER } from '../rules.js';
import { fieldOf, once } from '../scene.js';
import { HOURS, job, PAGE, profileThatIs } from '../things.js';

const FILTERS = {
  query: 'backend',
  salary: { min: 50_000, currency: 'EUR' },
  eligibleFrom: { country: 'PT', timeZone: 'Europe/Lisbon', workingHours: { start: '09:00', end: '17:00' } },
};
const search = { may: ANYONE, given: [job], input: { ...FILTERS, ...PAGE } };

const savedJob = once(async (scene) => {
  const { id } = await job(scene);
  await (await seeker(scene)).saveJob({ jobId: id });
  return id;
});

const SAVED = { name: 'Backend', filters: FILTERS };
const savedSearch = once(async (scene) => (await (await seeker(scene)).saveSearch(SAVED)).search);

export const rows = {
  searchJobs: search,
  findJobsByTitle: { ...search, input: { ...search.input, title: 'engineer' } },
  searchBoard: { ...search, input: { ...search.input, key: fieldOf(site, 'key') } },
  searchCandidates: {
    may: ANY_ADMIN,
    given: [profileThatIs('employers')],
    input: { hours: HOURS, ...PAGE },
    shows: [fieldOf(seeker, 'email'), []],
  },
  saveJob: { may: ANY_ACCOUNT, input: { jobId: job } },
  unsaveJob: { may: ANY_ACCOUNT, input: { jobId: savedJob } },
  listSavedJobs: { may: ANY_ACCOUNT, input: PAGE, shows: [savedJob, ['seeker']] },
  getJobMarks: { may: ANY_ACCOUNT, shows: [savedJob, ['seeker']] },
  saveSearch: { may: ANY_ACCOUNT, spends: true, input: SAVED },
  updateSavedSearch: { may: THE_SEEKER, input: { id: savedSearch, alerts: 'weekly' } },
  deleteSavedSearch: { may: THE_SEEKER, spends: true, input: { id: savedSearch } },
  listSavedSearches: { may: ANY_ACCOUNT, input: PAGE, shows: [savedSearch, ['seeker']] },
};
