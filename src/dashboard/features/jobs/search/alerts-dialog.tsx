import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { searchUrlOf } from '../../../../core/domain/job-search-url.js';
import { formatCountries } from '../../../../core/messages/job-format.js';
import { SubscribeDialog } from '../../../../ui/extras/subscribe-dialog.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { usePublicLanguage } from '../../../../ui/public/visit.js';
import { searchInWords } from '../../../../ui/search/filter-words.js';
import { caption } from '../../../../ui/styles/text.js';
import { api } from '../../../app/session.js';
import type { SaveSearchProps } from './save-search.js';

export interface AlertsDialogProps extends SaveSearchProps {
  /** The same search in the job seeker's area, with its dialog open. */
  inAccount: string;
  onClose: () => void;
}

/** New jobs by mail, for a visitor who has only an address. */
export function AlertsDialog({
  choices,
  topic,
  correctedQuery,
  viewer,
  inAccount,
  onClose,
}: AlertsDialogProps): ReactElement {
  const language = usePublicLanguage();
  const { locale, t, words } = language;
  // Every new job is a recent one, and an alert knows only one verdict.
  const wanted = {
    ...choices,
    ...topic,
    query: correctedQuery ?? choices.query,
    postedWithinDays: undefined,
    eligibility: undefined,
  };
  const isForOwnPlace = choices.eligibility?.join() === 'eligible';
  const terms = [
    (searchUrlOf(wanted) || !topic?.country) && searchInWords(wanted, language),
    topic?.country && t.hiresFromPlaces(formatCountries(topic.country, locale)),
    isForOwnPlace && words.verdicts.eligible,
  ];
  return (
    <SubscribeDialog
      client={{ api, origin: location.origin }}
      knownEmail={viewer.user?.email}
      title={t.getNewJobs}
      filters={{ ...wanted, eligibleFrom: isForOwnPlace ? viewer.place : undefined }}
      onClose={onClose}
    >
      <Notice>{terms.filter(Boolean).join(' · ')}</Notice>
      {!viewer.user && (
        <p className={caption}>
          <Link to={inAccount}>{words.alertsInAccount}</Link>
        </p>
      )}
    </SubscribeDialog>
  );
}
