import { z } from 'zod';
import { ownPath } from '../../domain/own-path.js';
import { LEGAL_PAGES, type LegalPageName } from '../legal-pages.js';
import type { CallSchemas } from '../route.js';
import { languageTag, text } from './common.js';
import { job } from './jobs.js';
import { publicFrame, publicView } from './public-pages.js';

export const pageCalls = {
  getLegalPage: {
    summary: 'Read the terms, the privacy policy or the accessibility statement',
    input: z.object({ name: z.enum(Object.keys(LEGAL_PAGES) as LegalPageName[]) }),
    reply: z.object({ nodes: job.shape.descriptionNodes }),
  },
  getPublicPage: {
    summary: 'Read all that a public page shows. `url` is its path, with its query.',
    input: z.object({
      url: text(8000).refine((url) => ownPath(url) !== null, 'Give a path, such as /home/companies.'),
    }),
    reply: publicView,
  },
  getPublicFrame: {
    summary: "Read the public pages' name, logo and links",
    input: z.object({ language: languageTag }),
    reply: z.object({ frame: publicFrame }),
  },
} satisfies Record<string, CallSchemas>;
