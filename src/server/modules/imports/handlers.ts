import type { importCalls } from '../../../core/contract/schemas/imports.js';
import type { Handlers } from '../../http/handler.js';
import { withMultipartFile } from '../../http/multipart-file.js';
import { fromJson } from '../../platform/database/json-column.js';
import { pageOf } from '../../platform/database/paging.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { notFound, Refusal } from '../../refusal.js';
import { holdOnNewJobs } from '../jobs/index.js';
import { isCurated } from './curating.js';
import {
  createDraft,
  discardDraft,
  IMPORTS_PER_COMPANY,
  readOwnDraft,
  startImport,
} from './runs/draft-imports.js';
import { previewImport } from './runs/preview.js';
import { importOf, listNotes, readOwnImport } from './runs/records.js';
import { confirmRead, listFeeds, queueRead, readOwnFeed, unsubscribe } from './runs/subscriptions.js';

const PREVIEWS_PER_COMPANY: RateLimit = { what: 'previews', max: 100, perSeconds: 600 };

export const importHandlers: Handlers<keyof typeof importCalls> = {
  async uploadImport({ context, caller, request }) {
    return {
      import: importOf(await withMultipartFile(request, (file) => createDraft(context, caller, file))),
    };
  },

  async fetchImport({ context, input: { url }, caller }) {
    return { import: importOf(await createDraft(context, caller, { url })) };
  },

  async previewImport({ context, input: { id, ...choices }, caller }) {
    const row = await readOwnImport(context, caller.companyId, id);
    await spend(context, PREVIEWS_PER_COMPANY, caller.companyId);
    return previewImport(context, row, choices);
  },

  async startImport({ context, input: { id, subscribe, ...choices }, caller }) {
    const row = await readOwnImport(context, caller.companyId, id);
    if (choices.keepsCompanyNames && !(await isCurated(context, row, choices)))
      throw new Refusal('forbidden', "Only an operator can import jobs under other companies' names.");
    return { import: importOf(await startImport(context, row, choices, subscribe)) };
  },

  async discardImport({ context, input, caller }) {
    await discardDraft(context, (await readOwnDraft(context, caller.companyId, input.id)).id);
    return {};
  },

  async confirmImport({ context, input, caller }) {
    return { import: importOf(await confirmRead(context, caller.companyId, input.id)) };
  },

  async getImport({ context, input, caller }) {
    const row = await readOwnImport(context, caller.companyId, input.id);
    const { dateOrder, currency, source, keywords, keepsCompanyNames } = fromJson(row.choices);
    return {
      import: importOf(row),
      lastChoices: { dateOrder, currency, source, keywords, keepsCompanyNames },
      jobsHold: await holdOnNewJobs(context, caller.companyId, caller),
    };
  },

  async listImports({ context, input, caller }) {
    const own = context.db.selectFrom('imports').selectAll().where('companyId', '=', caller.companyId);
    const { rows, ...page } = await pageOf(own, 'imports', input);
    return { imports: rows.map(importOf), ...page };
  },

  async listImportNotes({ context, input, caller }) {
    return listNotes(context, (await readOwnImport(context, caller.companyId, input.id)).id, input);
  },

  listImportFeeds: async ({ context, caller }) => ({ feeds: await listFeeds(context, caller.companyId) }),

  async readImportFeed({ context, input, caller }) {
    const feed = await readOwnFeed(context, caller.companyId, input.id);
    await spend(context, IMPORTS_PER_COMPANY, caller.companyId);
    const read = await queueRead(context, feed);
    if (!read) throw notFound('subscription');
    return { import: importOf(read) };
  },

  async removeImportFeed({ context, input, caller }) {
    await unsubscribe(context, await readOwnFeed(context, caller.companyId, input.id));
    return {};
  },
};
