import { enDetails } from './en-details.js';
import type { Messages } from './en.js';
import { type Language, useMessages } from './use-messages.js';

/** What a translation holds. */
export type AllMessages = Messages & typeof enDetails;

export interface FullLanguage extends Language {
  t: AllMessages;
}

/** For components that load after a board's first list, which does without these words. */
export function useAllMessages(): FullLanguage {
  const { locale, t } = useMessages();
  return { locale, t: { ...enDetails, ...t } };
}
