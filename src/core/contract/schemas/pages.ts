import { z } from 'zod';
import { LEGAL_PAGES, type LegalPageName } from '../legal-pages.js';
import type { CallSchemas } from '../route.js';
import { job } from './jobs.js';

export const pageCalls = {
  getLegalPage: {
    summary: 'Read the terms, the privacy policy or the accessibility statement',
    input: z.object({ name: z.enum(Object.keys(LEGAL_PAGES) as LegalPageName[]) }),
    reply: z.object({ nodes: job.shape.descriptionNodes }),
  },
} satisfies Record<string, CallSchemas>;
