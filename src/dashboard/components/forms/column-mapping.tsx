import { type ReactElement, useState } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { SelectField, type SelectFieldProps } from '../../../ui/primitives/select-field.js';
import { css, cx } from '../../../ui/styles/css.js';
import { color, space } from '../../../ui/styles/tokens.js';
import { useSettledChoice } from '../../components/forms/use-settled-choice.js';
import { Section } from '../../components/layout/page.js';

/** More unread columns than this would push the preview far down. */
const MOST_UNFOLDED = 8;

const grid = css({
  display: 'grid',
  gap: space(4),
  gridTemplateColumns: 'repeat(auto-fill,minmax(min(200px,100%),1fr))',
});
const example = css({ display: 'block', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' });
const unread = css({ color: color.muted, borderStyle: 'dashed' });

/** Choosing a field takes it from another column, which must not happen to each one that the keyboard passes. */
function FieldSelect<Name extends string>(props: SelectFieldProps<Name | ''>): ReactElement {
  return <SelectField {...props} {...useSettledChoice(props.value, props.onChange)} />;
}

interface MappedColumn<Name> {
  header: string;
  field: Name | null;
  example: string;
}

export interface ColumnMappingProps<Name extends string> {
  columns: MappedColumn<Name>[];
  /** Each field's label. */
  names: Record<Name, string>;
  /** The fields that several columns may make up. Any other comes from one. */
  joined: NoInfer<Name>[];
  /** The field that no row can do without. */
  needed: NoInfer<Name>;
  description: string;
  error: string | undefined;
  onChange: (columns: MappedColumn<Name>[]) => void;
}

/** While the needed field has no column, any of them may be wanted. */
function foldedAmong<Name>(columns: MappedColumn<Name>[], needed: Name): number[] {
  const unread = columns.flatMap(({ field }, index) => (field ? [] : index));
  return unread.length > MOST_UNFOLDED && columns.some(({ field }) => field === needed) ? unread : [];
}

export function ColumnMapping<Name extends string>({
  columns,
  names,
  joined,
  needed,
  description,
  error,
  onChange,
}: ColumnMappingProps<Name>): ReactElement {
  const options = Object.entries<string>(names).map(([value, label]) => ({ value: value as Name, label }));

  // Settled once, so that a column doesn't vanish as it is set to "Not imported".
  const [folded, setFolded] = useState(() => (error ? [] : foldedAmong(columns, needed)));

  function choose(chosen: number, field: Name | null): void {
    const others = (column: MappedColumn<Name>): MappedColumn<Name> =>
      field && column.field === field && !joined.includes(field) ? { ...column, field: null } : column;
    onChange(columns.map((column, index) => (index === chosen ? { ...column, field } : others(column))));
  }

  return (
    <Section title="Columns" description={description}>
      {error && <Notice tone="danger">{error}</Notice>}
      <div className={grid}>
        {columns.map(
          (column, index) =>
            !folded.includes(index) && (
              <FieldSelect<Name>
                key={index}
                label={column.header || `Column ${index + 1}`}
                hint={<span className={example}>{column.example || 'Empty'}</span>}
                className={cx(!column.field && unread)}
                options={options}
                emptyLabel="Not imported"
                value={column.field ?? ''}
                onChange={(field) => choose(index, field || null)}
              />
            ),
        )}
      </div>
      {folded.length > 0 && (
        <div>
          <Button isSmall onClick={() => setFolded([])}>
            Show {folded.length} unread columns
          </Button>
        </div>
      )}
    </Section>
  );
}
