import type { Marketplace, MarketplaceTexts } from '../../../core/contract/schemas/marketplace.js';
import type { PublicFrame, PublicPage } from '../../../core/contract/schemas/public-pages.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import {
  loadPublicLanguage,
  type PublicLanguage,
  usualNavigation,
} from '../../../core/messages/public/public-language.js';
import type { Context } from '../../context.js';
import { logoPath } from '../../platform/brand.js';
import { isBillingOn } from '../billing/index.js';
import { readMarketplace } from '../marketplace/index.js';
import { textPageLinks } from './text-pages.js';

/** What every public page is read with. */
export interface Setting extends PublicLanguage {
  frame: PublicFrame;
  marketplace: Marketplace;
  texts: MarketplaceTexts;
}

/** A page, with what crawlers and link previews are told of it. */
export interface FoundPage {
  page: PublicPage;
  title: string;
  description: string;
  /** A path, or the address of a job on its company's own site. */
  canonical: string;
  isIndexed: boolean;
  imageUrl?: string | null;
  jsonLd?: string | null;
}

const MAX_PREVIEW_LENGTH = 200;

export function previewOf(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, ' ').trim());
  const cut = characters.slice(0, MAX_PREVIEW_LENGTH).join('');
  return characters.length > MAX_PREVIEW_LENGTH ? `${cut.replace(/ \S{0,20}$/, '')}…` : cut;
}

export async function readSetting(context: Context, wanted?: LanguageCode): Promise<Setting> {
  const marketplace = await readMarketplace(context);
  const languages = { language: wanted ?? marketplace.language, defaultLanguage: marketplace.language };
  const spoken = await loadPublicLanguage(languages.language);
  const written = [languages.language, marketplace.language].flatMap((code) => marketplace.texts[code] ?? []);
  const first = <Name extends keyof MarketplaceTexts>(name: Name): MarketplaceTexts[Name] | undefined =>
    written.find((texts) => texts[name].length > 0)?.[name];
  const navigation = first('navigation') ?? usualNavigation(spoken.words, isBillingOn(context));
  return {
    ...spoken,
    marketplace,
    texts: { headline: first('headline') ?? '', introduction: first('introduction') ?? '', navigation },
    frame: {
      ...languages,
      name: context.config.SITE_NAME,
      logoUrl: marketplace.logoUrl ?? logoPath(context.config) ?? null,
      navigation,
      footer: await textPageLinks(context, languages),
    },
  };
}
