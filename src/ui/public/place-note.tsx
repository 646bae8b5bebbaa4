import { MapPin } from 'lucide';
import type { ReactElement } from 'react';
import type { Whereabouts } from '../../core/domain/eligibility.js';
import { formatCountries } from '../../core/messages/job-format.js';
import { PUBLIC_ENGLISH } from '../../core/messages/public/public-language.js';
import { Icon } from '../primitives/icon.js';
import { css, cx } from '../styles/css.js';
import { caption } from '../styles/text.js';
import { color, space } from '../styles/tokens.js';
import { type SearchLanguage, usePublicLanguage } from './visit.js';

const line = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(1),
  minHeight: '24px',
  // One line for every place, so that nothing moves when the place becomes known.
  '& span': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  '& button': {
    minHeight: '24px',
    padding: space(0, 0.5),
    border: 0,
    background: 'none',
    color: color.accent,
    fontWeight: 600,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
  },
});

export function cityOf(timeZone: string): string {
  return timeZone.slice(timeZone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

export function placeInWords(
  { country, timeZone }: Whereabouts,
  { locale, words }: SearchLanguage = PUBLIC_ENGLISH,
): string {
  return [country && formatCountries([country], locale), timeZone && words.timeIn(cityOf(timeZone))]
    .filter(Boolean)
    .join(', ');
}

/** Says what eligibility is judged by. Without `onChange` it only keeps the room for that. */
export function PlaceNote({
  place = {},
  onChange,
}: {
  place?: Whereabouts;
  onChange?: () => void;
}): ReactElement {
  const language = usePublicLanguage();
  const { t, words } = language;
  const named = placeInWords(place, language);
  return (
    <p className={cx(caption, line)}>
      {onChange && (
        <>
          <Icon of={MapPin} />
          <span>{named ? words.checkedFor(named) : words.whereFrom}</span>
          <button type="button" aria-label={t.buttonLabel(words.changePlace)} onClick={onChange}>
            {words.change}
          </button>
        </>
      )}
    </p>
  );
}
