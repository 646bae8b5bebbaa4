import type { CallName, Route } from './route.js';
import * as accounts from './routes/accounts.js';
import * as applicationExtras from './routes/application-extras.js';
import * as applications from './routes/applications.js';
import * as billing from './routes/billing.js';
import * as chat from './routes/chat.js';
import * as companies from './routes/companies.js';
import * as companyApi from './routes/company-api.js';
import * as consents from './routes/consents.js';
import * as embed from './routes/embed.js';
import * as files from './routes/files.js';
import * as imports from './routes/imports.js';
import * as insights from './routes/insights.js';
import * as interviews from './routes/interviews.js';
import * as invites from './routes/invites.js';
import * as jobs from './routes/jobs.js';
import * as marketplace from './routes/marketplace.js';
import * as notifications from './routes/notifications.js';
import * as offers from './routes/offers.js';
import * as operator from './routes/operator.js';
import * as pages from './routes/pages.js';
import * as people from './routes/people.js';
import * as pipeline from './routes/pipeline.js';
import * as profiles from './routes/profiles.js';
import * as replies from './routes/replies.js';
import * as saved from './routes/saved.js';
import * as scorecards from './routes/scorecards.js';
import * as search from './routes/search.js';
import * as sites from './routes/sites.js';
import * as subscriptions from './routes/subscriptions.js';
import * as system from './routes/system.js';
import * as tracker from './routes/tracker.js';
import * as videos from './routes/videos.js';
import * as webhooks from './routes/webhooks.js';

/** Every route, by name. A call that has schemas and no route fails to compile here. */
export const routes = {
  ...accounts,
  ...applicationExtras,
  ...applications,
  ...billing,
  ...chat,
  ...companies,
  ...companyApi,
  ...consents,
  ...embed,
  ...files,
  ...imports,
  ...insights,
  ...interviews,
  ...invites,
  ...jobs,
  ...marketplace,
  ...notifications,
  ...offers,
  ...operator,
  ...pages,
  ...people,
  ...pipeline,
  ...profiles,
  ...replies,
  ...saved,
  ...scorecards,
  ...search,
  ...sites,
  ...subscriptions,
  ...system,
  ...tracker,
  ...videos,
  ...webhooks,
} satisfies { [Name in CallName]: Route<Name> };
