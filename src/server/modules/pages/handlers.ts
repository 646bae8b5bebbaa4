import type { pageCalls } from '../../../core/contract/schemas/pages.js';
import type { Handlers } from '../../http/handler.js';
import { richTextNodes } from '../jobs/index.js';
import { readMarketplace } from '../marketplace/index.js';
import { readPublicPage } from './public-page.js';
import { readSetting } from './setting.js';
import { findTextPage } from './text-pages.js';

export const pageHandlers: Handlers<keyof typeof pageCalls> = {
  async getLegalPage({ context, input }) {
    const { language } = await readMarketplace(context);
    const page = await findTextPage(context, input.name, { language, defaultLanguage: language });
    return { nodes: richTextNodes(page?.body ?? '') };
  },
  getPublicPage: async ({ context, input }) => (await readPublicPage(context, input.url)).view,
  getPublicFrame: async ({ context, input }) => ({
    frame: (await readSetting(context, input.language)).frame,
  }),
};
