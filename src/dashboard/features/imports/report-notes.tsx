import { CircleCheck } from 'lucide';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { SAME_GOES_FOR } from '../../../core/contract/import-vocabulary.js';
import type { JobImport } from '../../../core/contract/schemas/imports.js';
import { createImportNotes } from '../../../core/stores/import-lists.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { css } from '../../../ui/styles/css.js';
import { panel } from '../../../ui/styles/layout.js';
import { caption, muted } from '../../../ui/styles/text.js';
import { space } from '../../../ui/styles/tokens.js';
import { Tabs } from '../../components/layout/tabs.js';
import { useList } from '../../components/use-list.js';

const NOTES_PER_PAGE = 50;
const MOST_UNFOLDED_CHARACTERS = 120;

/** A report keeps each warning as one text, in which a quoted value may have a semicolon too. */
const BETWEEN_VALUES = /; (?=rows? \d)/;

const noteLine = css({
  display: 'grid',
  gridTemplateColumns: '84px minmax(0,1fr)',
  alignItems: 'baseline',
  gap: space(2),
  padding: space(2.5, 4),
});
const otherRow = css({ paddingTop: space(1), '&::first-letter': { textTransform: 'uppercase' } });

function NoteText({ text }: { text: string }): ReactElement {
  const at = text.indexOf(SAME_GOES_FOR);
  if (at < 0) return <span>{text}</span>;
  const [own, rest] = [text.slice(0, at), text.slice(at)];
  const others = rest.slice(SAME_GOES_FOR.length, -1).split(BETWEEN_VALUES);
  return (
    <div>
      {own}
      {rest.length <= MOST_UNFOLDED_CHARACTERS || others.length === 1 ? (
        <span className={muted}>{rest}</span>
      ) : (
        <details className={caption}>
          <summary>Other rows with this warning</summary>
          {others.map((other, index) => (
            <p key={index} className={otherRow}>
              {other}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}

/** Repeated rows have a tab of their own, as a scraper's hundreds would bury the rows that were lost. */
export function ReportNotes({ run: { id, counts } }: { run: JobImport }): ReactElement {
  const { skipped, repeated = 0, warnings } = counts;
  const others = {
    show: 'skipped',
    label: repeated > 0 ? 'Other skipped' : 'Skipped rows',
    count: skipped - repeated,
    filter: { kind: 'skipped', repeats: repeated > 0 ? 'none' : undefined },
  } as const;
  const warned = {
    show: 'warning',
    label: 'Warnings',
    count: warnings,
    filter: { kind: 'warning' },
  } as const;
  const repeats = {
    show: 'repeated',
    label: 'Repeated',
    count: repeated,
    filter: { repeats: 'only' },
  } as const;
  const tabs = [...(repeated > 0 ? [repeats, others].filter(({ count }) => count > 0) : [others]), warned];
  const chosen = useSearchParams()[0].get('show');
  const current =
    tabs.find(({ show }) => show === chosen) ??
    [others, warned, repeats].find(({ count }) => count > 0) ??
    warned;
  const notes = useList(createImportNotes, { id, ...current.filter, limit: NOTES_PER_PAGE });
  return (
    <>
      <Tabs
        label="Report"
        tabs={tabs.map(({ show, label, count }) => ({
          to: `?show=${show}`,
          label,
          count,
          isCurrent: show === current.show,
        }))}
      />
      <div className={panel}>
        <ListView
          store={notes}
          empty={
            <EmptyState
              icon={CircleCheck}
              title={current === warned ? 'No warnings' : 'No row was skipped'}
            />
          }
        >
          {(note) => (
            <li key={note.id} className={noteLine}>
              <span className={caption}>
                {note.row ? `Row ${note.row.toLocaleString('en')}` : 'Whole file'}
              </span>
              <NoteText text={note.text} />
            </li>
          )}
        </ListView>
      </div>
    </>
  );
}
