import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { css } from '../../../ui/styles/css.js';
import { color, fontSize, hairline, space } from '../../../ui/styles/tokens.js';
import { Section } from '../../components/layout/page.js';

const table = css({
  width: '100%',
  borderCollapse: 'collapse',
  fontVariantNumeric: 'tabular-nums',
  '& :is(th,td)': { padding: space(2, 0), fontWeight: 400, textAlign: 'start' },
  '& thead th': { paddingTop: 0, color: color.muted, fontSize: fontSize.small },
  '& tbody tr': { borderTop: hairline },
  '& tr>:first-child': { width: '34%', paddingRight: space(3), overflowWrap: 'anywhere' },
  '& td div': { display: 'flex', alignItems: 'center', gap: space(0, 2), paddingRight: space(3) },
  '& td span': { height: '10px', borderRadius: '0 3px 3px 0', background: color.accent },
  '@media (min-width:600px)': { tableLayout: 'fixed' },
  '@media (max-width:599.9px)': {
    fontSize: '.93em',
    '& thead th+th': { paddingLeft: space(2), textAlign: 'end' },
    '& tr>:first-child': { width: '100%', paddingRight: 0 },
    '& td div': { flexDirection: 'column-reverse', alignItems: 'end', padding: space(0, 0, 0, 2) },
    '& td span': { height: '4px', borderRadius: '2px' },
  },
});

export interface BarTableProps<Key extends string> {
  title: string;
  description?: string;
  /** What the rows are. */
  subject: string;
  columns: [key: Key, heading: string][];
  /** Null stands for a figure that is not known yet. */
  rows: (Record<NoInfer<Key>, number | null> & { name: string; to?: string })[];
}

/** A bar chart that is also a table. Each column has its own scale, or views would dwarf the rest. */
export function BarTable<Key extends string>({
  title,
  description,
  subject,
  columns,
  rows,
}: BarTableProps<Key>): ReactElement | null {
  if (rows.length === 0) return null;
  const mostOf = (key: Key): number => Math.max(...rows.map((row) => row[key] ?? 0));
  return (
    <Section title={title} description={description}>
      <table className={table}>
        <thead>
          <tr>
            <th scope="col">{subject}</th>
            {columns.map(([key, heading]) => (
              <th key={key} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row">{row.to ? <Link to={row.to}>{row.name}</Link> : row.name}</th>
              {columns.map(([key]) => (
                <td key={key}>
                  <div>
                    {row[key] ? (
                      <span style={{ width: `max(2px,${(72 * row[key]) / mostOf(key)}%)` }} />
                    ) : null}
                    {row[key]?.toLocaleString('en') ?? '–'}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
