import { forgetKeyedWrites } from './http/keyed-writes.js';
import type { ModulePart, Questions } from './module-part.js';
import { accountsPart } from './modules/accounts/part.js';
import { countBySiteAndSource, hasApplications, hasSharedProfile } from './modules/applications/index.js';
import { applicationsPart } from './modules/applications/part.js';
import { billingPart } from './modules/billing/part.js';
import { chatPart } from './modules/chat/part.js';
import { companiesPart } from './modules/companies/part.js';
import { companyApiPart } from './modules/company-api/part.js';
import { consentsPart } from './modules/consents/part.js';
import { filesPart } from './modules/files/part.js';
import { importsPart } from './modules/imports/part.js';
import { hasComingInterview } from './modules/interviews/index.js';
import { interviewsPart } from './modules/interviews/part.js';
import { hasInvited } from './modules/invites/index.js';
import { invitesPart } from './modules/invites/part.js';
import { countActiveJobs } from './modules/jobs/index.js';
import { jobsPart } from './modules/jobs/part.js';
import { ownLogoUrl } from './modules/marketplace/index.js';
import { marketplacePart } from './modules/marketplace/part.js';
import { notificationsPart } from './modules/notifications/part.js';
import { hasOpenOffer } from './modules/offers/index.js';
import { offersPart } from './modules/offers/part.js';
import { operatorPart } from './modules/operator/part.js';
import { profilesPart } from './modules/profiles/part.js';
import { repliesPart } from './modules/replies/part.js';
import { savedPart } from './modules/saved/part.js';
import { scorecardsPart } from './modules/scorecards/part.js';
import { searchPart } from './modules/search/part.js';
import { signInPart } from './modules/sign-in/part.js';
import { sitesPart } from './modules/sites/part.js';
import { subscriptionsPart } from './modules/subscriptions/part.js';
import { systemPart } from './modules/system/part.js';
import { countSeats } from './modules/team/index.js';
import { teamPart } from './modules/team/part.js';
import { videosPart } from './modules/videos/part.js';
import { webhooksPart } from './modules/webhooks/part.js';
import { sendMailTask } from './platform/mail/send-mail.js';
import type { Task } from './platform/outbox/task.js';
import { forgetExpiredCounters } from './platform/rate-counters.js';

/** In the modules' order, from the bottom up. */
export const parts: readonly ModulePart[] = [
  sitesPart,
  accountsPart,
  filesPart,
  marketplacePart,
  searchPart,
  companiesPart,
  billingPart,
  profilesPart,
  jobsPart,
  videosPart,
  consentsPart,
  webhooksPart,
  applicationsPart,
  chatPart,
  invitesPart,
  scorecardsPart,
  interviewsPart,
  offersPart,
  repliesPart,
  savedPart,
  subscriptionsPart,
  importsPart,
  notificationsPart,
  signInPart,
  teamPart,
  operatorPart,
  companyApiPart,
  systemPart,
];

export const questions: Questions = {
  countActiveJobs,
  countBySiteAndSource,
  countSeats,
  hasApplications,
  hasComingInterview,
  hasInvited,
  hasOpenOffer,
  hasSharedProfile,
  ownLogoUrl,
};

/** Every kind of work that the outbox can hold. */
export const tasks: readonly Task[] = [
  sendMailTask,
  ...parts.flatMap((part) => part.tasks ?? []),
  { kind: 'forget-expired-counters', everySeconds: 3600, run: forgetExpiredCounters },
  { kind: 'forget-keyed-writes', everySeconds: 600, run: forgetKeyedWrites },
];
