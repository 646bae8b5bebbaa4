import type { ReactElement } from 'react';
import { controlClass } from '../../../../ui/primitives/control-class.js';
import { Field, type FieldProps } from '../../../../ui/primitives/field.js';
import { css } from '../../../../ui/styles/css.js';
import { space } from '../../../../ui/styles/tokens.js';

const MONTHS = Array.from({ length: 12 }, (_month, index) => ({
  value: String(index + 1).padStart(2, '0'),
  label: new Date(2000, index).toLocaleDateString('en', { month: 'long' }),
}));

const pair = css({ display: 'grid', gridTemplateColumns: 'minmax(0,3fr) minmax(0,2fr)', gap: space(2) });

export interface MonthFieldProps extends FieldProps {
  /** YYYY or YYYY-MM. A day that follows is kept until either is changed. */
  value: string;
  onChange: (value: string) => void;
}

/** Firefox and Safari have no month input, and none allows a year alone. */
export function MonthField({ value, onChange, ...field }: MonthFieldProps): ReactElement {
  const [year = '', month = ''] = value.split('-');
  const change = (newYear: string, newMonth: string): void =>
    onChange(newMonth ? `${newYear}-${newMonth}` : newYear);
  return (
    <Field {...field} isGroup>
      {(control) => (
        <div className={pair}>
          <select
            className={controlClass}
            aria-label={`${field.label} month`}
            value={month}
            onChange={(event) => change(year, event.currentTarget.value)}
          >
            <option value="">Month</option>
            {MONTHS.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <input
            {...control}
            className={controlClass}
            aria-label={`${field.label} year`}
            placeholder="Year"
            inputMode="numeric"
            maxLength={4}
            value={year}
            onChange={(event) => change(event.currentTarget.value.replace(/\D/g, ''), month)}
          />
        </div>
      )}
    </Field>
  );
}
