import type { PublicView } from '../../../core/contract/schemas/public-pages.js';
import { jobIdIn } from '../../../core/domain/job-links.js';
import { languageCodeOf } from '../../../core/domain/languages.js';
import { PUBLIC_PATHS, publicRouteOf, textPagePath } from '../../../core/domain/public-paths.js';
import type { Context } from '../../context.js';
import { notFound, Refusal } from '../../refusal.js';
import { isBillingOn, readPrices } from '../billing/index.js';
import { plainTextOf, richTextNodes } from '../jobs/index.js';
import { companiesPage, searchPage, topicsPage } from './browsing-pages.js';
import { readCatalogue } from './catalogue.js';
import { companyPage, jobPage } from './hiring-pages.js';
import { type FoundPage, previewOf, readSetting, type Setting } from './setting.js';
import { findTextPage } from './text-pages.js';

async function textPage(context: Context, { frame }: Setting, slug: string): Promise<FoundPage> {
  const found = await findTextPage(context, slug, frame);
  if (!found) throw notFound('page');
  return {
    title: found.title,
    description: previewOf(plainTextOf(found.body)),
    canonical: textPagePath(slug),
    isIndexed: true,
    page: { kind: 'text', nodes: richTextNodes(found.body) },
  };
}

async function pricingPage(context: Context, { words, marketplace }: Setting): Promise<FoundPage> {
  if (!isBillingOn(context)) throw notFound('page');
  // The plans can be compared while Stripe is away.
  const prices = await readPrices(context).catch(() => null);
  return {
    title: words.pricing,
    description: words.pricingAbout,
    canonical: PUBLIC_PATHS.pricing,
    isIndexed: true,
    page: { kind: 'pricing', prices, freeJobs: marketplace.freeJobs },
  };
}

async function findPage(context: Context, setting: Setting, url: URL): Promise<FoundPage> {
  const { route, name = '' } = publicRouteOf(url.pathname) ?? {};
  const id = jobIdIn(name);
  switch (route) {
    case 'home':
      return searchPage(context, setting, url);
    case 'companies':
      return companiesPage(context, setting, url);
    case 'topics':
      return topicsPage(context, setting);
    case 'pricing':
      return pricingPage(context, setting);
    case 'job':
    case 'company':
      if (id) return (route === 'job' ? jobPage : companyPage)(context, setting, id, url);
      break;
    case 'skill':
    case 'department':
    case 'country': {
      const path = `/home/${route}/${name.toLowerCase().replace(/%../g, (escape) => escape.toUpperCase())}`;
      const counted = (await readCatalogue(context)).byPath.get(path);
      if (counted) return searchPage(context, setting, url, counted);
      break;
    }
    case 'text':
      return textPage(context, setting, name);
    case 'terms':
    case 'privacy':
    case 'accessibility':
      return textPage(context, setting, route);
  }
  throw notFound('page');
}

function missingPage({ words }: Setting, { pathname }: URL): FoundPage {
  const route = publicRouteOf(pathname)?.route;
  const subject = route === 'job' || route === 'company' ? route : 'page';
  return {
    title: words.missing[subject],
    description: words.missingHint,
    canonical: pathname,
    isIndexed: false,
    page: { kind: 'missing', subject },
  };
}

/** `address` is a path with its query. One that shows nothing gives the page that says so. */
export async function readPublicPage(
  context: Context,
  address: string,
): Promise<Omit<FoundPage, 'page'> & { view: PublicView }> {
  const url = new URL(address, context.publicUrl);
  const wanted = url.searchParams.get('lang');
  const setting = await readSetting(context, wanted ? languageCodeOf(wanted) : undefined);
  const { page, ...found } = await findPage(context, setting, url).catch((error: unknown) => {
    if (error instanceof Refusal && error.code === 'not_found') return missingPage(setting, url);
    throw error;
  });
  return { ...found, view: { frame: setting.frame, title: found.title, page } };
}
