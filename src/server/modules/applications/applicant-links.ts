import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { listUrlOf } from '../../../core/domain/job-url.js';
import { SEEKER_PATHS } from '../../../core/domain/paths.js';
import type { Context } from '../../context.js';
import { replyAddressOfCompany } from '../companies/index.js';
import { jobAddressesAmong } from '../jobs/index.js';
import { sitesWithJobUrl } from '../sites/index.js';
import type { ApplicationRow } from './tables.js';
import { replyAddressOf, trackerUrl } from './tokens.js';

export interface ApplicantLinks {
  job: string;
  applications: string;
  otherJobs: string;
  replyTo?: string;
  returnPath?: string;
}

/** Where mail to an applicant leads. Someone who applied on the company's careers page is sent back there. */
export async function applicantLinks(
  context: Context,
  application: ApplicationRow,
  job: JobSummary,
): Promise<ApplicantLinks> {
  const { siteId, isSent } = application;
  const returnPath = replyAddressOf(context, application);
  const sites = await sitesWithJobUrl(context, [job.company.id]);
  const pattern = sites.find(({ id }) => id === siteId)?.jobUrl;
  const list = pattern && listUrlOf(pattern);
  return {
    job: jobAddressesAmong(context, sites, siteId)(job),
    returnPath,
    replyTo: returnPath ?? (await replyAddressOfCompany(context, job.company.id)) ?? undefined,
    // Someone who was added may have no account.
    applications: !isSent
      ? trackerUrl(context, application)
      : list
        ? `${list}${list.includes('?') ? '&' : '?'}farhire-view=applications`
        : context.publicUrl + SEEKER_PATHS.applications,
    otherJobs: list || context.publicUrl + SEEKER_PATHS.jobs,
  };
}
