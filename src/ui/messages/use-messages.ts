import { type Context, createContext, useContext } from 'react';
import { en, type Messages } from './en.js';

export interface Language {
  /** For `Intl`. */
  locale: string;
  t: Messages;
}

export const LanguageContext: Context<Language> = createContext({ locale: 'en', t: en });

export function useMessages(): Language {
  return useContext(LanguageContext);
}
