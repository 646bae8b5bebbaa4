import type { searchCalls } from '../../../core/contract/schemas/search.js';
import type { Handlers } from '../../http/handler.js';
import { revalidated } from '../../http/revalidate.js';
import { requireCandidateSearch } from '../approvals/index.js';
import { searchBoard, searchJobs } from '../jobs/index.js';
import { searchCandidates } from '../profiles/index.js';
import { siteByKey } from '../sites/index.js';
import { reachOf } from '../subscriptions/index.js';

export const searchHandlers: Handlers<keyof typeof searchCalls> = {
  searchJobs: ({ context, input }) => searchJobs(context, input, null),
  findJobsByTitle: ({ context, input }) => searchJobs(context, input, null),
  async searchCandidates({ context, input, caller }) {
    await requireCandidateSearch(context, caller.companyId);
    return searchCandidates(context, input, caller.companyId);
  },
  measureReach: ({ context, input, caller }) => reachOf(context, caller.companyId, input),
  async searchBoard({ context, input, client, request, response }) {
    const site = input.key ? await siteByKey(context, input.key, client.origin) : null;
    return revalidated(request, response, await searchBoard(context, input, site));
  },
};
