import { FileX } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { HiresFrom } from '../../../core/contract/schemas/job-fields.js';
import type { ImportPreviewRow } from '../../../core/contract/schemas/imports.js';
import { editJobPath } from '../../../core/domain/paths.js';
import { formatExceptions } from '../../../core/messages/job-facts.js';
import {
  formatCountries,
  formatDay,
  formatHiresFrom,
  formatSalary,
} from '../../../core/messages/job-format.js';
import type { Language } from '../../../core/messages/language.js';
import { useMessages } from '../../../ui/messages/use-messages.js';
import { Badge, type Tone } from '../../../ui/primitives/badge.js';
import { Button } from '../../../ui/primitives/button.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { css, cx } from '../../../ui/styles/css.js';
import { dividedList, row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { color, fontSize, space } from '../../../ui/styles/tokens.js';
import { Changes } from './changes.js';

const RESULTS: Record<ImportPreviewRow['result'], [label: string, tone: Tone]> = {
  created: ['New', 'accent'],
  updated: ['Updates a job', 'warning'],
  unchanged: ['Already here', 'neutral'],
  skipped: ['Skipped', 'danger'],
};

const MOST_NAMED_COUNTRIES = 12;
/** More would push the form's buttons far down. */
const ROWS_AT_FIRST = 20;

const line = css({
  padding: space(3, 4),
  fontSize: fontSize.small,
  '& b': { fontSize: '1.15em', fontWeight: 600, minWidth: 0 },
});
const excerpt = css({
  color: color.muted,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
});
const note = css({ color: color.warning });
const rowNumber = cx(caption, css({ marginLeft: 'auto', fontSize: '1em' }));

/** Names more countries than a job's card does, so that they can be checked. */
function hiringOf(hiresFrom: HiresFrom, language: Language): string {
  const { t, locale } = language;
  const exceptions = formatExceptions(hiresFrom, locale);
  if (exceptions) return `${t.hiresFromAnywhere} except ${exceptions}`;
  return Array.isArray(hiresFrom) && hiresFrom.length <= MOST_NAMED_COUNTRIES
    ? t.hiresFromPlaces(formatCountries(hiresFrom, locale))
    : formatHiresFrom(hiresFrom, language);
}

function factsOf(job: NonNullable<ImportPreviewRow['job']>, language: Language): string {
  const { t, locale } = language;
  const workplace = job.workplace && t.workplaces[job.workplace];
  const mark = (name: (typeof job.fromText)[number]): string =>
    job.fromText.includes(name) ? ' (taken from the text)' : '';
  return [
    job.department,
    workplace && !job.location?.includes(workplace) && workplace,
    job.location,
    job.employmentType && t.employmentTypes[job.employmentType],
    job.salary && formatSalary(job.salary, language) + mark('salary'),
    job.hiresFrom && hiringOf(job.hiresFrom, language) + mark('hiresFrom'),
    job.postedAt && `Posted ${formatDay(job.postedAt.slice(0, 10), locale)}`,
    job.closesOn && `Last day ${formatDay(job.closesOn, locale)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Row({ shown, saidAbove }: { shown: ImportPreviewRow; saidAbove: string[] }): ReactElement {
  const language = useMessages();
  const { row: number, result, job, existing } = shown;
  const notes = shown.notes.filter((text) => result === 'skipped' || !saidAbove.includes(text));
  return (
    <li className={line}>
      <div className={row()}>
        {job && <b dir="auto">{job.title}</b>}
        <Badge tone={RESULTS[result][1]}>{RESULTS[result][0]}</Badge>
        {job?.status === 'inactive' && <Badge>Inactive</Badge>}
        <span className={rowNumber}>Row {number}</span>
      </div>
      {existing && result === 'updated' ? (
        <>
          <p>
            Updates{' '}
            <a href={editJobPath(existing.id)} target="_blank" rel="noreferrer" dir="auto">
              {existing.title}
            </a>
            {job?.location && ` · ${job.location}`}
          </p>
          <Changes changes={existing.changes} />
        </>
      ) : (
        job && (
          <>
            <p>{factsOf(job, language)}</p>
            {job.skills.length > 0 && <p>Skills: {job.skills.join(', ')}</p>}
            <p className={excerpt}>{job.excerpt}</p>
          </>
        )
      )}
      {notes.map((text, index) => (
        <p key={index} className={cx(job && note)}>
          {text}
        </p>
      ))}
    </li>
  );
}

/** Warnings among `saidAbove` are not repeated under each row. */
export function PreviewRows({
  rows,
  saidAbove = [],
}: {
  rows: ImportPreviewRow[];
  saidAbove?: string[];
}): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  if (rows.length === 0) return <EmptyState icon={FileX} title="This lists no jobs" />;
  return (
    <ul className={dividedList}>
      {(showsAll ? rows : rows.slice(0, ROWS_AT_FIRST)).map((shown) => (
        <Row key={shown.row} shown={shown} saidAbove={saidAbove} />
      ))}
      {rows.length > ROWS_AT_FIRST && (
        <li className={line}>
          <Button isSmall onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${rows.length.toLocaleString('en')} rows`}
          </Button>
        </li>
      )}
    </ul>
  );
}
