import type { LanguageCode } from '../../../core/domain/languages.js';

export interface PageTables {
  /** The operator's pages. A legal one takes the place of the file or the built-in text of its name. */
  textPages: { slug: string; language: LanguageCode; version: number; title: string; body: string };
}
