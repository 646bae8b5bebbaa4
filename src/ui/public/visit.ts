import { type Context, createContext, useContext } from 'react';
import type { PageLanguages } from '../../core/domain/public-paths.js';
import type { Language } from '../../core/messages/language.js';
import { enPublic, type PublicWords } from '../../core/messages/public/en.js';
import { useMessages } from '../messages/use-messages.js';

/** How the public pages' components speak and link. Outside those pages, they are English. */
export interface Visit extends PageLanguages {
  words: PublicWords;
  /** Goes to a screen without loading a page. */
  open?: (path: string) => void;
  /** Set in the server's drawing, whose controls must work without script. */
  isDrawn?: boolean;
}

export const VisitContext: Context<Visit> = createContext<Visit>({
  words: enPublic,
  language: 'en',
  defaultLanguage: 'en',
});

export function useVisit(): Visit {
  return useContext(VisitContext);
}

export type SearchLanguage = Language & { words: PublicWords };

export function usePublicLanguage(): SearchLanguage {
  return { ...useMessages(), words: useVisit().words };
}
