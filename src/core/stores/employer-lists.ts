import type { Api } from '../api/api-client.js';
import type { Input, Reply } from '../contract/route.js';
import { listInvoices } from '../contract/routes/billing.js';
import { listCompanyJobs } from '../contract/routes/jobs.js';
import { searchApplicants } from '../contract/routes/people.js';
import { listSites } from '../contract/routes/sites.js';
import type { Invoice } from '../contract/schemas/billing.js';
import type { CompanyJob } from '../contract/schemas/jobs.js';
import type { FoundApplicant } from '../contract/schemas/people.js';
import type { Site } from '../contract/schemas/sites.js';
import { createCallList } from './call-list.js';
import type { ListStore } from './list-store.js';
import { createRefreshingList } from './refreshing-list.js';

export type CompanyJobsStore = ListStore<CompanyJob, Input<'listCompanyJobs'>, Reply<'listCompanyJobs'>>;
export type SitesStore = ListStore<Site, Input<'listSites'>>;

export function createCompanyJobs(api: Api): CompanyJobsStore {
  return createRefreshingList((query, lastKey, signal) =>
    api.call(listCompanyJobs, { ...query, lastKey }, { signal }),
  );
}

export function createSites(api: Api): SitesStore {
  return createCallList(api, listSites, ({ sites }) => sites);
}

export function createInvoices(api: Api): ListStore<Invoice, Input<'listInvoices'>> {
  return createCallList(api, listInvoices, ({ invoices }) => invoices);
}

export function createApplicantSearch(api: Api): ListStore<FoundApplicant, Input<'searchApplicants'>> {
  return createCallList(api, searchApplicants, ({ applicants }) => applicants);
}
