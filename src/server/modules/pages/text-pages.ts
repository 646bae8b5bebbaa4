import { isLegalPage, LEGAL_PAGES, type LegalPageName } from '../../../core/contract/legal-pages.js';
import { MAX_TEXT_PAGES } from '../../../core/contract/marketplace-vocabulary.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { TextPage } from '../../../core/contract/schemas/marketplace.js';
import type { PublicLink } from '../../../core/contract/schemas/public-pages.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import { type PageLanguages, textPagePath } from '../../../core/domain/public-paths.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Context } from '../../context.js';
import { countOf } from '../../platform/database/count.js';
import { invalid, Refusal, requireVersion } from '../../refusal.js';
import { cleanRichText } from '../jobs/index.js';
import { startingLegalText } from './legal-pages.js';

const LEGAL_NAMES = Object.keys(LEGAL_PAGES) as LegalPageName[];

type Titled = Pick<TextPage, 'slug' | 'language' | 'title'>;

/** In the wanted language, or else the marketplace's, or else any. */
function nearest<Page extends Titled>(
  pages: Page[],
  { language, defaultLanguage }: PageLanguages,
): Page | undefined {
  const written = (code: LanguageCode): Page | undefined => pages.find((page) => page.language === code);
  return written(language) ?? written(defaultLanguage) ?? pages[0];
}

async function startingPage(
  context: Context,
  slug: LegalPageName,
  language: LanguageCode,
): Promise<TextPage> {
  const title = mailLanguage(language).words.legalPages[slug];
  return { slug, language, title, body: await startingLegalText(context, slug), version: 0 };
}

export async function findTextPage(
  context: Context,
  slug: string,
  languages: PageLanguages,
): Promise<TextPage | undefined> {
  const rows = await context.db
    .selectFrom('textPages')
    .selectAll()
    .where('slug', '=', slug)
    .orderBy('language')
    .execute();
  return (
    nearest(rows, languages) ??
    (isLegalPage(slug) ? startingPage(context, slug, languages.language) : undefined)
  );
}

/** The further pages, and then the legal ones. */
export async function textPageLinks({ db }: Context, languages: PageLanguages): Promise<PublicLink[]> {
  const rows = await db
    .selectFrom('textPages')
    .select(['slug', 'language', 'title'])
    .orderBy('slug')
    .orderBy('language')
    .execute();
  const further = new Set(rows.map(({ slug }) => slug).filter((slug) => !isLegalPage(slug)));
  const { legalPages } = mailLanguage(languages.language).words;
  return [
    ...[...further].map((slug) => ({
      label:
        nearest(
          rows.filter((row) => row.slug === slug),
          languages,
        )?.title ?? slug,
      href: textPagePath(slug),
    })),
    ...LEGAL_NAMES.map((name) => ({ label: legalPages[name], href: textPagePath(name) })),
  ];
}

export async function readTextPages(context: Context): Promise<TextPage[]> {
  const rows = await context.db
    .selectFrom('textPages')
    .selectAll()
    .orderBy('slug')
    .orderBy('language')
    .execute();
  const unwritten = LEGAL_NAMES.filter((name) => !rows.some(({ slug }) => slug === name));
  return [...rows, ...(await Promise.all(unwritten.map((name) => startingPage(context, name, 'en'))))];
}

export async function writeTextPage(
  tx: Context,
  { ifVersion, ...given }: ParsedInput<'saveTextPage'>,
): Promise<TextPage> {
  const body = cleanRichText(given.body);
  if (!body) throw invalid({ body: 'Write the page.' });
  const page = await tx.db
    .insertInto('textPages')
    .values({ ...given, body, version: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['slug', 'language'])
        .doUpdateSet((eb) => ({ title: given.title, body, version: eb('textPages.version', '+', 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  // A refusal takes the write back with the transaction.
  if (ifVersion === 0 && page.version > 1)
    throw new Refusal('conflict', 'There is already a page at this address in this language.');
  requireVersion('page', page.version - 1, ifVersion);
  if (page.version === 1 && (await countOf(tx.db.selectFrom('textPages'))) > MAX_TEXT_PAGES)
    throw new Refusal(
      'conflict',
      `There can be ${MAX_TEXT_PAGES} pages, counting each language. Remove one first.`,
    );
  return page;
}

/** Resolves with its title, unless it was gone already. */
export async function deleteTextPage(
  { db }: Context,
  { slug, language }: ParsedInput<'removeTextPage'>,
): Promise<string | undefined> {
  return (
    await db
      .deleteFrom('textPages')
      .where((eb) => eb.and({ slug, language }))
      .returning('title')
      .executeTakeFirst()
  )?.title;
}
