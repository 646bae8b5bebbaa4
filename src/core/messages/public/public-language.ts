import type { PublicLink } from '../../contract/schemas/public-pages.js';
import type { LanguageCode } from '../../domain/languages.js';
import { PUBLIC_PATHS } from '../../domain/public-paths.js';
import { enDetails } from '../en-details.js';
import { en } from '../en.js';
import type { DetailLanguage } from '../language.js';
import { TRANSLATIONS } from '../translations.js';
import { enPublic, type PublicWords } from './en.js';

export interface PublicLanguage extends DetailLanguage {
  words: PublicWords;
}

/** Each in its own language. */
export const LANGUAGE_NAMES: Record<LanguageCode, string> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
};

export const PUBLIC_ENGLISH: PublicLanguage = { locale: 'en', t: { ...en, ...enDetails }, words: enPublic };

const PUBLIC_WORDS: Record<keyof typeof TRANSLATIONS, () => Promise<PublicWords>> = {
  de: async () => (await import('./de.js')).dePublic,
  es: async () => (await import('./es.js')).esPublic,
  fr: async () => (await import('./fr.js')).frPublic,
  pt: async () => (await import('./pt.js')).ptPublic,
};

export async function loadPublicLanguage(locale: LanguageCode): Promise<PublicLanguage> {
  if (locale === 'en') return PUBLIC_ENGLISH;
  const [{ messages }, words] = await Promise.all([TRANSLATIONS[locale](), PUBLIC_WORDS[locale]()]);
  return { locale, t: messages, words };
}

export function usualNavigation(words: PublicWords, hasPricing: boolean): PublicLink[] {
  return [
    { label: words.jobs, href: PUBLIC_PATHS.home },
    { label: words.companies, href: PUBLIC_PATHS.companies },
    ...(hasPricing ? [{ label: words.pricing, href: PUBLIC_PATHS.pricing }] : []),
  ];
}
