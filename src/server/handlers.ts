import type { Handlers } from './http/handler.js';
import { applicationHandlers } from './modules/applications/handlers.js';
import { billingHandlers } from './modules/billing/handlers.js';
import { chatHandlers } from './modules/chat/handlers.js';
import { companyHandlers } from './modules/companies/handlers.js';
import { companyApiHandlers } from './modules/company-api/handlers.js';
import { consentHandlers } from './modules/consents/handlers.js';
import { embedHandlers } from './modules/embed/handlers.js';
import { fileHandlers } from './modules/files/handlers.js';
import { importHandlers } from './modules/imports/handlers.js';
import { insightHandlers } from './modules/insights/handlers.js';
import { interviewHandlers } from './modules/interviews/handlers.js';
import { inviteHandlers } from './modules/invites/handlers.js';
import { jobHandlers } from './modules/jobs/handlers.js';
import { notificationHandlers } from './modules/notifications/handlers.js';
import { offerHandlers } from './modules/offers/handlers.js';
import { operatorHandlers } from './modules/operator/handlers.js';
import { pageHandlers } from './modules/pages/handlers.js';
import { peopleHandlers } from './modules/people/handlers.js';
import { personalDataHandlers } from './modules/personal-data/handlers.js';
import { pipelineHandlers } from './modules/pipeline/handlers.js';
import { profileHandlers } from './modules/profiles/handlers.js';
import { replyHandlers } from './modules/replies/handlers.js';
import { savedHandlers } from './modules/saved/handlers.js';
import { scorecardHandlers } from './modules/scorecards/handlers.js';
import { searchHandlers } from './modules/search/handlers.js';
import { accountHandlers } from './modules/sign-in/handlers.js';
import { siteHandlers } from './modules/sites/handlers.js';
import { subscriptionHandlers } from './modules/subscriptions/handlers.js';
import { systemHandlers } from './modules/system/handlers.js';
import { videoHandlers } from './modules/videos/handlers.js';
import { webhookHandlers } from './modules/webhooks/handlers.js';

/** A call that is in the contract and has no handler fails to compile here. */
export const handlers: Handlers = {
  ...accountHandlers,
  ...applicationHandlers,
  ...billingHandlers,
  ...chatHandlers,
  ...companyHandlers,
  ...companyApiHandlers,
  ...consentHandlers,
  ...embedHandlers,
  ...fileHandlers,
  ...importHandlers,
  ...insightHandlers,
  ...interviewHandlers,
  ...inviteHandlers,
  ...jobHandlers,
  ...notificationHandlers,
  ...offerHandlers,
  ...operatorHandlers,
  ...pageHandlers,
  ...peopleHandlers,
  ...personalDataHandlers,
  ...pipelineHandlers,
  ...profileHandlers,
  ...replyHandlers,
  ...savedHandlers,
  ...scorecardHandlers,
  ...searchHandlers,
  ...siteHandlers,
  ...subscriptionHandlers,
  ...systemHandlers,
  ...videoHandlers,
  ...webhookHandlers,
};
