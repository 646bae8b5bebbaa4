import { accountCalls } from './schemas/accounts.js';
import { applicationCalls } from './schemas/applications.js';
import { billingCalls } from './schemas/billing.js';
import { chatCalls } from './schemas/chat.js';
import { companyCalls } from './schemas/companies.js';
import { companyApiCalls } from './schemas/company-api.js';
import { consentCalls } from './schemas/consents.js';
import { embedCalls } from './schemas/embed.js';
import { fileCalls } from './schemas/files.js';
import { importCalls } from './schemas/imports.js';
import { insightCalls } from './schemas/insights.js';
import { interviewCalls } from './schemas/interviews.js';
import { inviteCalls } from './schemas/invites.js';
import { jobCalls } from './schemas/jobs.js';
import { marketplaceCalls } from './schemas/marketplace.js';
import { notificationCalls } from './schemas/notifications.js';
import { offerCalls } from './schemas/offers.js';
import { operatorCalls } from './schemas/operator.js';
import { pageCalls } from './schemas/pages.js';
import { peopleCalls } from './schemas/people.js';
import { pipelineCalls } from './schemas/pipeline.js';
import { profileCalls } from './schemas/profiles.js';
import { replyCalls } from './schemas/replies.js';
import { savedCalls } from './schemas/saved.js';
import { scorecardCalls } from './schemas/scorecards.js';
import { searchCalls } from './schemas/search.js';
import { siteCalls } from './schemas/sites.js';
import { subscriptionCalls } from './schemas/subscriptions.js';
import { systemCalls } from './schemas/system.js';
import { videoCalls } from './schemas/videos.js';
import { webhookCalls } from './schemas/webhooks.js';

/** The schemas of every call, by name. Browser code imports this for its types only. */
export const calls = {
  ...accountCalls,
  ...applicationCalls,
  ...billingCalls,
  ...chatCalls,
  ...companyCalls,
  ...companyApiCalls,
  ...consentCalls,
  ...embedCalls,
  ...fileCalls,
  ...importCalls,
  ...insightCalls,
  ...interviewCalls,
  ...inviteCalls,
  ...jobCalls,
  ...marketplaceCalls,
  ...notificationCalls,
  ...offerCalls,
  ...operatorCalls,
  ...pageCalls,
  ...peopleCalls,
  ...pipelineCalls,
  ...profileCalls,
  ...replyCalls,
  ...savedCalls,
  ...scorecardCalls,
  ...searchCalls,
  ...siteCalls,
  ...subscriptionCalls,
  ...systemCalls,
  ...videoCalls,
  ...webhookCalls,
};
