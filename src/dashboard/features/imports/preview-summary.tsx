import type { ReactElement } from 'react';
import type { ImportFinding, ImportPreview } from '../../../core/contract/schemas/imports.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { css, cx } from '../../../ui/styles/css.js';
import { dividedList, panel } from '../../../ui/styles/layout.js';
import { muted } from '../../../ui/styles/text.js';
import { fontSize, space } from '../../../ui/styles/tokens.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { countsInWords, inactiveJobsInWords } from './import-words.js';
import { PlansLink } from './plans-link.js';

const line = css({ padding: space(2.5, 4) });
const findingLine = cx(
  line,
  css({
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'baseline',
    gap: space(1, 3),
    fontSize: fontSize.small,
    '&>:first-child': { minWidth: '120px' },
    '&>p': { flex: '1 1 260px', minWidth: 0 },
  }),
);

/** A note that one shown row alone has stands under that row. */
export function summarisedFindings({ findings, rows }: ImportPreview): ImportFinding[] {
  return findings.filter(
    ({ count, rows: [first], isOverLimit = false }) =>
      isOverLimit || count > 1 || !rows.some(({ row }) => row === first),
  );
}

function otherRowsOf({ count, rows }: ImportFinding): string {
  const more = count > rows.length ? ` and ${(count - rows.length).toLocaleString('en')} more` : '';
  return ` More of this kind: ${count === 2 ? 'row' : 'rows'} ${rows.slice(1).join(', ')}${more}.`;
}

function FindingText({ finding }: { finding: ImportFinding }): ReactElement {
  const { text, count, rows, isOverLimit } = finding;
  if (isOverLimit)
    return (
      <p>
        There is no room for {counted(count, 'job')}, {count > 1 ? 'starting with' : 'in'} row {rows[0]}.{' '}
        {text} <PlansLink />
      </p>
    );
  return (
    <p>
      Row {rows[0]}: {text}
      {count > 1 && <span className={muted}>{otherRowsOf(finding)}</span>}
    </p>
  );
}

/** What would become of all the rows that were checked, and each kind of note once. */
export function PreviewSummary({
  preview,
  totalRows,
}: {
  preview: ImportPreview;
  totalRows: number;
}): ReactElement {
  const { totals, checkedRows } = preview;
  return (
    <section className={panel} aria-label="Summary">
      <ul className={dividedList}>
        <li className={line}>
          {checkedRows < totalRows && `Of the first ${counted(checkedRows, 'row')}: `}
          <b>{countsInWords(totals).replace(/(?<=\d) /g, '\xA0')}</b>
          {totals.inactive && (
            <p className={muted}>
              {inactiveJobsInWords(totals)} will be inactive, and hidden from candidates.
            </p>
          )}
        </li>
        {summarisedFindings(preview).map((finding) => (
          <li key={finding.kind + finding.text} className={findingLine}>
            <span>
              <Badge tone={finding.kind === 'skipped' ? 'danger' : 'warning'}>
                {finding.kind === 'skipped'
                  ? `${finding.count.toLocaleString('en')} skipped`
                  : counted(finding.count, 'row')}
              </Badge>
            </span>
            <FindingText finding={finding} />
          </li>
        ))}
      </ul>
    </section>
  );
}
