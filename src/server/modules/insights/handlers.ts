import type { insightCalls } from '../../../core/contract/schemas/insights.js';
import { aside } from '../../context.js';
import type { Handlers } from '../../http/handler.js';
import { repliesOf, waitingJobs } from '../applications/index.js';
import { siteByKey } from '../sites/index.js';
import { readFunnels } from './funnels.js';
import { countView } from './job-views.js';

export const insightHandlers: Handlers<keyof typeof insightCalls> = {
  async countJobView({ context, input, client }) {
    await countView(context, input.id, null, client);
    return {};
  },
  async countSiteJobView({ context, input, client }) {
    await countView(context, input.id, await siteByKey(context, input.key, client.origin), client);
    return {};
  },
  getInsights: async ({ context, input, caller }) => ({
    waiting: await waitingJobs(aside(context), caller),
    replies: await repliesOf(aside(context), caller),
    ...(await readFunnels(aside(context), caller, input.days)),
  }),
};
