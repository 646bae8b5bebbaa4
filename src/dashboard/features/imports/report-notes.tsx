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

export function ReportNotes({ run: { id, counts } }: { run: JobImport }): ReactElement {
  const chosen = useSearchParams()[0].get('show') ?? (counts.skipped > 0 ? 'skipped' : 'warning');
  const kind = chosen === 'skipped' ? 'skipped' : 'warning';
  const notes = useList(createImportNotes, { id, kind, limit: NOTES_PER_PAGE });
  return (
    <>
      <Tabs
        label="Report"
        tabs={[
          {
            to: '?show=skipped',
            label: 'Skipped rows',
            count: counts.skipped,
            isCurrent: kind === 'skipped',
          },
          { to: '?show=warning', label: 'Warnings', count: counts.warnings, isCurrent: kind === 'warning' },
        ]}
      />
      <div className={panel}>
        <ListView
          store={notes}
          empty={
            <EmptyState
              icon={CircleCheck}
              title={kind === 'skipped' ? 'No row was skipped' : 'No warnings'}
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
