import { isLegalPage, LEGAL_PAGES } from '../contract/legal-pages.js';
import type { LanguageCode } from './languages.js';

export const PUBLIC_PATHS = {
  home: '/',
  companies: '/home/companies',
  topics: '/home/topics',
  pricing: '/pricing',
} as const;

/** Every kind of page that the server draws. The server's router and the dashboard's both read these. */
export const PUBLIC_ROUTES = {
  ...PUBLIC_PATHS,
  job: '/home/job/:name',
  company: '/home/company/:name',
  skill: '/home/skill/:name',
  department: '/home/department/:name',
  country: '/home/country/:name',
  text: '/pages/:name',
  terms: LEGAL_PAGES.terms.path,
  privacy: LEGAL_PAGES.privacy.path,
  accessibility: LEGAL_PAGES.accessibility.path,
} as const;

export type PublicRoute = keyof typeof PUBLIC_ROUTES;

export interface PageLanguages {
  language: LanguageCode;
  defaultLanguage: LanguageCode;
}

export function publicRouteOf(pathname: string): { route: PublicRoute; name: string } | undefined {
  const path = pathname.replace(/(?<=.)\/$/, '');
  const name = path.slice(path.lastIndexOf('/') + 1);
  const found = Object.entries(PUBLIC_ROUTES).find(
    ([, pattern]) => pattern.replace(':name', () => name) === path,
  );
  return found && { route: found[0] as PublicRoute, name };
}

export function textPagePath(slug: string): string {
  return isLegalPage(slug) ? LEGAL_PAGES[slug].path : `/pages/${slug}`;
}

/** Only an own path is changed, and the default language needs no mention. */
export function inLanguage(href: string, { language, defaultLanguage }: PageLanguages): string {
  if (!href.startsWith('/')) return href;
  const { pathname, searchParams, hash } = new URL(href, 'https://own.invalid');
  if (language === defaultLanguage) searchParams.delete('lang');
  else searchParams.set('lang', language);
  return `${pathname}?${searchParams.toString()}`.replace(/\?$/, '') + hash;
}

/** The address of the list that goes on after `lastKey`. */
export function nextPagePath(path: string, lastKey: string): string {
  return `${path}${path.includes('?') ? '&' : '?'}after=${encodeURIComponent(lastKey)}`;
}
