import { type ReactElement, type ReactNode, useCallback, useMemo } from 'react';
import { languageCodeOf } from '../../../core/domain/languages.js';
import { en } from '../../../core/messages/en.js';
import { TRANSLATIONS } from '../../../core/messages/translations.js';
import { TrackerView, type TrackerViewProps } from '../../../ui/extras/tracker/tracker-view.js';
import { LanguageContext } from '../../../ui/messages/use-messages.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { stack } from '../../../ui/styles/layout.js';
import { OfferCard } from './offer-card.js';

/** Gives its children the words of a language, once those have loaded. */
export function InLanguage({ code, children }: { code: string; children: ReactNode }): ReactElement {
  const locale = languageCodeOf(code);
  const { data } = useRequest(
    useCallback(async () => (locale === 'en' ? en : (await TRANSLATIONS[locale]()).messages), [locale]),
  );
  const language = useMemo(() => ({ locale, t: data ?? en }), [locale, data]);
  return (
    <LanguageContext value={language}>
      <div lang={locale} className={stack()}>
        {children}
      </div>
    </LanguageContext>
  );
}

/** The tracker on our own origin, where an offer can be read and answered too. */
export function OwnTracker(props: TrackerViewProps): ReactElement {
  const { tracker, api, onChange } = props;
  return (
    <>
      <TrackerView {...props} />
      {/* A name that was typed for one offer must not stand ready under the next. */}
      {tracker.offer && (
        <OfferCard key={tracker.offer.id} offer={tracker.offer} api={api} onChange={onChange} />
      )}
    </>
  );
}
