import type { ReactElement } from 'react';
import type { ImportCounts, JobImport } from '../../../core/contract/schemas/imports.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { css, cx } from '../../../ui/styles/css.js';
import { card, columns, row, stack } from '../../../ui/styles/layout.js';
import { caption, muted } from '../../../ui/styles/text.js';
import { color, fontSize, tint } from '../../../ui/styles/tokens.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { inactiveJobsInWords, isUnderWay } from './import-words.js';
import { PlansLink } from './plans-link.js';
import { ReportNotes } from './report-notes.js';

const tally = cx(
  columns(120),
  css({ '& dd': { fontSize: fontSize.title, fontWeight: 600, fontVariantNumeric: 'tabular-nums' } }),
);
const track = css({
  height: '8px',
  overflow: 'hidden',
  borderRadius: '4px',
  background: tint(color.text, 12),
});
const fill = css({
  height: '100%',
  background: color.accent,
  '@media (prefers-reduced-motion:no-preference)': { transition: 'width 1s linear' },
});

function rowsDone({ created, updated, unchanged, skipped }: ImportCounts): number {
  return created + updated + unchanged + skipped;
}

function Progress({ run: { counts, totalRows, status } }: { run: JobImport }): ReactElement {
  const done = rowsDone(counts);
  const percent = totalRows ? Math.round((100 * done) / totalRows) : 0;
  const beforeFirstRow = status === 'queued' ? 'Waiting for its turn.' : 'Checking the file.';
  return (
    <div className={stack(2)}>
      <div className={track} role="progressbar" aria-label="Rows imported" aria-valuenow={percent}>
        <div className={fill} style={{ width: `${percent}%` }} />
      </div>
      <p className={caption}>
        {done > 0 ? `${done.toLocaleString('en')} of ${counted(totalRows ?? done, 'row')}.` : beforeFirstRow}{' '}
        You can leave this page: the import goes on.
      </p>
    </div>
  );
}

export function Report({ run }: { run: JobImport }): ReactElement {
  const { counts, failure, feedId } = run;
  const figures = {
    New: counts.created,
    Updated: counts.updated,
    Unchanged: counts.unchanged,
    Skipped: counts.skipped,
    ...((feedId !== null || counts.closed > 0) && { Closed: counts.closed }),
  };
  const changedNothing = failure !== null && rowsDone(counts) + counts.closed === 0;
  const broughtOnlyInactive = counts.inactive === rowsDone(counts) - counts.skipped;
  return (
    <>
      {failure && <Notice tone="danger">{failure}</Notice>}
      <section className={cx(card, stack(5))} aria-label="Result">
        {isUnderWay(run) && <Progress run={run} />}
        {changedNothing ? (
          <p>No job was changed.{feedId && ' The feed is read again every hour.'}</p>
        ) : (
          <dl className={tally}>
            {Object.entries(figures).map(([label, count]) => (
              <div key={label}>
                <dt className={caption}>{label}</dt>
                <dd>{count.toLocaleString('en')}</dd>
              </div>
            ))}
          </dl>
        )}
        {counts.inactive && <p className={muted}>{inactiveJobsInWords(counts)} arrived inactive.</p>}
        {counts.overLimit && (
          <Notice tone="warning">
            Your plan had no room for {counted(counts.overLimit, 'job')}.{' '}
            {feedId
              ? 'The feed’s next read brings what then fits.'
              : 'Once it has, import the list again: no job will be doubled.'}{' '}
            <PlansLink />
          </Notice>
        )}
        {counts.kept > 0 && (
          <p className={muted}>
            What was edited or deactivated here was left alone in {counted(counts.kept, 'job')}.
          </p>
        )}
        {!isUnderWay(run) && (
          <div className={row()}>
            <ButtonLink
              to={EMPLOYER_PATHS.jobPosts + (broughtOnlyInactive ? '?status=inactive' : '')}
              variant="primary"
            >
              See your jobs
            </ButtonLink>
            <ButtonLink to={EMPLOYER_PATHS.imports}>Import more</ButtonLink>
          </div>
        )}
      </section>
      {!isUnderWay(run) && counts.skipped + counts.warnings > 0 && <ReportNotes run={run} />}
    </>
  );
}
