import type { marketplaceCalls } from '../../../core/contract/schemas/marketplace.js';
import { inTransaction } from '../../context.js';
import type { Handlers } from '../../http/handler.js';
import { changeMarketplace, readMarketplace } from '../marketplace/index.js';
import { deleteTextPage, readTextPages, writeTextPage } from '../pages/index.js';
import { logAction } from './action-log.js';
import { approveWaiting, editImported, featureForDays, removeImported } from './curate.js';

export const marketplaceHandlers: Handlers<keyof typeof marketplaceCalls> = {
  getMarketplace: async ({ context }) => ({ marketplace: await readMarketplace(context) }),
  updateMarketplace: ({ context, input, caller }) =>
    inTransaction(context, async (tx) => {
      await changeMarketplace(tx, caller.userId, input);
      const subject = tx.config.SITE_NAME;
      await logAction(tx, caller, { action: 'marketplace.changed', targetId: caller.userId, subject });
      return { marketplace: await readMarketplace(tx) };
    }),
  listTextPages: async ({ context }) => ({ pages: await readTextPages(context) }),
  saveTextPage: ({ context, input, caller }) =>
    inTransaction(context, async (tx) => {
      const page = await writeTextPage(tx, input);
      await logAction(tx, caller, { action: 'page.saved', targetId: caller.userId, subject: page.title });
      return { page };
    }),
  removeTextPage: ({ context, input, caller }) =>
    inTransaction(context, async (tx) => {
      const subject = await deleteTextPage(tx, input);
      if (subject) await logAction(tx, caller, { action: 'page.removed', targetId: caller.userId, subject });
      return {};
    }),
  featureJob: async ({ context, input, caller }) => ({ job: await featureForDays(context, caller, input) }),
  approveJobs: async ({ context, input, caller }) => ({
    count: await approveWaiting(context, caller, input.ids),
  }),
  editImportedJob: async ({ context, input, caller }) => ({
    job: await editImported(context, caller, input),
  }),
  removeImportedJob: async ({ context, input, caller }) => ({
    job: await removeImported(context, caller, input.id),
  }),
};
