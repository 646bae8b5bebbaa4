import type { ReactElement } from 'react';
import type { Offer } from '../../../core/contract/schemas/offers.js';
import { formatDay, formatSalary } from '../../../core/messages/job-format.js';
import { trackerWords } from '../../../core/messages/tracker-words.js';
import { useMessages } from '../../../ui/messages/use-messages.js';
import { css } from '../../../ui/styles/css.js';
import { caption } from '../../../ui/styles/text.js';
import { space } from '../../../ui/styles/tokens.js';
import { FileLinks } from '../controls/file-links.js';

const terms = css({ display: 'flex', flexWrap: 'wrap', gap: space(2, 6), '& dd': { fontWeight: 600 } });
const letter = css({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });

export interface OfferTermsProps {
  offer: Offer;
  /** Reads the offer again, because the links to its files are short-lived. */
  reread: () => Promise<Offer | undefined>;
}

/** An offer as both sides read it. */
export function OfferTerms({
  offer: { salary, startsOn, expiresOn, message, files },
  reread,
}: OfferTermsProps): ReactElement {
  const language = useMessages();
  const words = trackerWords(language.locale).offer;
  const facts = [
    [words.pay, salary && formatSalary(salary, language)],
    [words.startsOn, startsOn && formatDay(startsOn, language.locale)],
    [words.expiresOn, expiresOn && formatDay(expiresOn, language.locale)],
  ].filter(([, value]) => value);
  return (
    <>
      {facts.length > 0 && (
        <dl className={terms}>
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt className={caption}>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <p className={letter} dir="auto">
        {message}
      </p>
      <FileLinks files={files} reread={async () => (await reread())?.files} />
    </>
  );
}
