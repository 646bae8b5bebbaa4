import type { ReactElement } from 'react';
import { SelectField, type SelectFieldProps } from '../../../ui/primitives/select-field.js';
import { css, cx } from '../../../ui/styles/css.js';
import { color, space } from '../../../ui/styles/tokens.js';
import { useSettledChoice } from '../../components/forms/use-settled-choice.js';
import { Section } from '../../components/layout/page.js';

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
  description: string;
  error: string | undefined;
  onChange: (columns: MappedColumn<Name>[]) => void;
}

export function ColumnMapping<Name extends string>({
  columns,
  names,
  joined,
  description,
  error,
  onChange,
}: ColumnMappingProps<Name>): ReactElement {
  const options = Object.entries<string>(names).map(([value, label]) => ({ value: value as Name, label }));

  function choose(chosen: number, field: Name | null): void {
    const others = (column: MappedColumn<Name>): MappedColumn<Name> =>
      field && column.field === field && !joined.includes(field) ? { ...column, field: null } : column;
    onChange(columns.map((column, index) => (index === chosen ? { ...column, field } : others(column))));
  }

  return (
    <Section title="Columns" description={description}>
      <div className={grid}>
        {columns.map((column, index) => (
          <FieldSelect<Name>
            key={index}
            label={column.header || `Column ${index + 1}`}
            hint={<span className={example}>{column.example || 'Empty'}</span>}
            error={index === 0 ? error : undefined}
            className={cx(!column.field && unread)}
            options={options}
            emptyLabel="Not imported"
            value={column.field ?? ''}
            onChange={(field) => choose(index, field || null)}
          />
        ))}
      </div>
    </Section>
  );
}
