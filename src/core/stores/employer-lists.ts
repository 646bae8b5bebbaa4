import type { Api } from '../api/api-client.js';
import type { Input, Reply } from '../contract/route.js';
import { listApplicants } from '../contract/routes/applications.js';
import { listCompanyJobs } from '../contract/routes/jobs.js';
import { listSites } from '../contract/routes/sites.js';
import type { Applicant } from '../contract/schemas/applications.js';
import type { CompanyJob } from '../contract/schemas/jobs.js';
import type { Site } from '../contract/schemas/sites.js';
import { createListStore, type ListStore, type Page } from './list-store.js';

export type CompanyJobsStore = ListStore<CompanyJob, Input<'listCompanyJobs'>, Reply<'listCompanyJobs'>>;
export type ApplicantsStore = ListStore<
  Applicant,
  Input<'listApplicants'>,
  Reply<'listApplicants'> & Page<Applicant>
>;
export type SitesStore = ListStore<Site, Input<'listSites'>>;

export function createCompanyJobs(api: Api): CompanyJobsStore {
  return createListStore((query, lastKey, signal) =>
    api.call(listCompanyJobs, { ...query, lastKey }, { signal }),
  );
}

export function createApplicants(api: Api): ApplicantsStore {
  return createListStore(async (query, lastKey, signal) => {
    const reply = await api.call(listApplicants, { ...query, lastKey }, { signal });
    return { ...reply, items: reply.applicants };
  });
}

export function createSites(api: Api): SitesStore {
  return createListStore(async (query, lastKey, signal) => {
    const reply = await api.call(listSites, { ...query, lastKey }, { signal });
    return { ...reply, items: reply.sites };
  });
}
