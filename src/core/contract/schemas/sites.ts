import { z } from 'zod';
import { normalizeOrigin } from '../../domain/origins.js';
import { MAX_NAME_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { id, instant, line, page, paging, text } from './common.js';

export const siteKey = text(100);

const lists = z.enum(['company', 'marketplace']);

const origin = text(300).transform((value, context) => {
  const normalized = normalizeOrigin(value);
  if (normalized) return normalized;
  context.addIssue(
    `“${value}” is not a site's address. Write it like https://example.com or https://*.example.com.`,
  );
  return z.NEVER;
});

const siteInput = z.object({
  name: line(MAX_NAME_LENGTH),
  origins: z.array(origin).min(1, 'Add the address of at least one site.').max(20),
  lists: lists.default('company'),
});

const site = z.object({
  id,
  key: z.string(),
  name: z.string(),
  origins: z.array(z.string()),
  lists,
  createdAt: instant,
});

export type Site = z.infer<typeof site>;

export const siteCalls = {
  createSite: {
    summary: 'Create a site that may embed the widgets',
    input: siteInput,
    reply: z.object({ site }),
  },
  listSites: {
    summary: "List the company's sites",
    input: z.object(paging),
    reply: z.object({ sites: z.array(site), ...page }),
  },
  updateSite: { summary: 'Change a site', input: siteInput.extend({ id, lists }), reply: z.object({ site }) },
} satisfies Record<string, CallSchemas>;
