import { z } from 'zod';
import { LANGUAGE_CODES } from '../../domain/languages.js';
import { ownPath } from '../../domain/own-path.js';
import { MAX_DESCRIPTION_LENGTH, MAX_PAGE_SIZE } from '../limits.js';
import { MAX_FEATURED_DAYS, MAX_NAVIGATION_LINKS } from '../marketplace-vocabulary.js';
import type { CallSchemas } from '../route.js';
import { basedOn, byId, count, id, line, lineOrEmpty, nothing, text, version } from './common.js';
import { jobFields } from './job-fields.js';
import { listedJob } from './operator.js';

const language = z.enum(LANGUAGE_CODES, 'Choose en, de, es, fr or pt.');

const href = line(2000).refine(
  (given) => ownPath(given) !== null || (/^(https?:\/\/|mailto:)/i.test(given) && URL.canParse(given)),
  'Write a path such as /pages/about, or an address that starts with https://.',
);

/** What is empty falls back on the default language's, and then on Farhire's own. */
const texts = z.object({
  headline: lineOrEmpty(120).default(''),
  introduction: text(600).default(''),
  navigation: z
    .array(z.object({ label: line(40), href }))
    .max(MAX_NAVIGATION_LINKS, `List at most ${MAX_NAVIGATION_LINKS} links.`)
    .default([]),
});

const FREE_JOBS_RANGE = 'Write a whole number from 0 to 1,000.';

const settings = z.object({
  /** Of the public pages, where the address names none. */
  language,
  texts: z.object({ en: texts, de: texts, es: texts, fr: texts, pt: texts }).partial(),
  holdsNewJobs: z.boolean(),
  freeJobs: z.number(FREE_JOBS_RANGE).int(FREE_JOBS_RANGE).min(0, FREE_JOBS_RANGE).max(1000, FREE_JOBS_RANGE),
});

const marketplace = settings.extend({ logoUrl: z.string().nullable(), version });

const pageAddress = z.object({
  slug: text(60).regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'Use small letters, digits and hyphens, as in about-us.'),
  language,
});

const textPage = pageAddress.extend({
  title: z.string(),
  body: z.string(),
  /** 0 for a legal page that still has its starting text. */
  version,
});

export type MarketplaceSettings = z.output<typeof settings>;
export type Marketplace = z.output<typeof marketplace>;
export type MarketplaceTexts = z.output<typeof texts>;
export type TextPage = z.output<typeof textPage>;

const DAYS_RANGE = `Write a whole number of days up to ${MAX_FEATURED_DAYS}.`;
const listed = z.object({ job: listedJob });

export const marketplaceCalls = {
  getMarketplace: {
    summary: "Read the operator's words and rules",
    input: nothing,
    reply: z.object({ marketplace }),
  },
  updateMarketplace: {
    summary: "Change the operator's words and rules. What is left out stays as it is.",
    input: settings.extend({ logoFileId: id.nullable() }).partial().extend(basedOn),
    reply: z.object({ marketplace }),
  },
  listTextPages: {
    summary: 'List the legal and further pages',
    input: nothing,
    reply: z.object({ pages: z.array(textPage) }),
  },
  saveTextPage: {
    summary: 'Write a page in one language. The slugs terms, privacy and accessibility are the legal pages.',
    input: pageAddress.extend({ title: line(120), body: text(MAX_DESCRIPTION_LENGTH), ...basedOn }),
    reply: z.object({ page: textPage }),
  },
  removeTextPage: {
    summary: 'Remove a page in one language. A legal page returns to its starting text.',
    input: pageAddress,
    reply: nothing,
  },
  featureJob: {
    summary: 'Feature a job for so many days from now. 0 ends it.',
    input: byId.extend({
      days: z.number(DAYS_RANGE).int(DAYS_RANGE).min(0, DAYS_RANGE).max(MAX_FEATURED_DAYS, DAYS_RANGE),
    }),
    reply: listed,
  },
  approveJobs: {
    summary: 'Publish jobs that wait for approval, and mail their companies',
    input: z.object({ ids: z.array(id).min(1).max(MAX_PAGE_SIZE) }),
    reply: z.object({ count }),
  },
  editImportedJob: {
    summary: 'Change an imported job. Later imports leave the changed fields alone.',
    input: jobFields
      .pick({
        title: true,
        description: true,
        department: true,
        location: true,
        skills: true,
        hiresFrom: true,
        employmentType: true,
        workplace: true,
        salary: true,
      })
      .partial()
      .extend({ id, ...basedOn }),
    reply: listed,
  },
  removeImportedJob: {
    summary: 'Deactivate an imported job. Later imports leave it inactive.',
    input: byId,
    reply: listed,
  },
} satisfies Record<string, CallSchemas>;
