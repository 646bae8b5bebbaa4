// The dashboard's addresses, for its own links and for those in mail and widgets.

export const AUTH_PATHS = {
  entry: '/auth',
  login: '/auth/login',
  register: '/auth/register',
  seekerRegister: '/auth/employee/register',
  employerRegister: '/auth/employer/register',
  verify: '/auth/verify',
  codeVerification: '/auth/code-verification',
  linkVerification: '/auth/magic-link-verification',
  forgotPassword: '/auth/forgot-password',
  resetPassword: '/auth/reset-password',
} as const;

export const EMPLOYER_PATHS = {
  home: '/employer',
  jobPosts: '/employer/job-posts',
  newJob: '/employer/job-posts/new',
  people: '/employer/people',
  peopleImport: '/employer/people/import',
  findCandidates: '/employer/find-candidates',
  messages: '/employer/messages',
  sites: '/employer/sites',
  webhooks: '/employer/sites/webhooks',
  keys: '/employer/sites/keys',
  imports: '/employer/imports',
  profile: '/employer/profile',
  upgrade: '/employer/upgrade',
  video: '/employer/premium-video',
  settings: '/employer/setting',
  companySettings: '/employer/setting/company',
  hiringSettings: '/employer/setting/hiring',
  calendarSettings: '/employer/setting/calendar',
  help: '/employer/help',
} as const;

export const SEEKER_PATHS = {
  home: '/jobseeker',
  jobs: '/jobseeker/jobs',
  saved: '/jobseeker/saved',
  applications: '/jobseeker/your-applications',
  messages: '/jobseeker/messages',
  profile: '/jobseeker/profile',
  settings: '/jobseeker/setting',
  companySettings: '/jobseeker/setting/company',
  help: '/jobseeker/help',
} as const;

export const OPERATOR_PATHS = {
  home: '/operator',
  approvals: '/operator/approvals',
  accounts: '/operator/accounts',
  jobs: '/operator/jobs',
  marketplace: '/operator/marketplace',
  pages: '/operator/pages',
  deliveries: '/operator/deliveries',
  log: '/operator/log',
} as const;

export const CONNECT_PATH = '/connect';
export const TRACKER_PATH = '/application';

export function editJobPath(jobId: string): string {
  return `/employer/job-posts/${jobId}/edit`;
}

export function jobApplicantsPath(jobId: string): string {
  return `/employer/job-posts/applicants/${jobId}`;
}

export function candidatePath(userId: string): string {
  return `/employer/profile/${userId}`;
}

export function publicCandidatePath(userId: string): string {
  return `/home/candidate/${userId}`;
}

export function publicCompanyPath(companyId: string): string {
  return `/home/company/${companyId}`;
}

export function stageBoardPath(jobId: string): string {
  return `/employer/job-posts/${jobId}/board`;
}

export function jobSetupPath(jobId: string): string {
  return `/employer/job-posts/${jobId}/setup`;
}

/** A person's page, with this application of theirs open. */
export function personPath(applicationId: string): string {
  return `${EMPLOYER_PATHS.people}/${applicationId}`;
}
