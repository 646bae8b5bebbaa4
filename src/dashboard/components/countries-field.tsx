import { type ReactElement, useMemo } from 'react';
import type { FieldProps } from '../../ui/primitives/field.js';
import { countryOptions } from '../../ui/primitives/place-options.js';
import { RemovableTags } from '../../ui/primitives/removable-tags.js';
import { SelectField } from '../../ui/primitives/select-field.js';
import { stack } from '../../ui/styles/layout.js';

export interface CountriesFieldProps extends FieldProps {
  name: string;
  value: string[];
  onChange: (codes: string[]) => void;
}

export function CountriesField({ value, onChange, ...field }: CountriesFieldProps): ReactElement {
  const countries = useMemo(() => countryOptions('en'), []);
  return (
    <div className={stack(2)}>
      <SelectField<string>
        {...field}
        emptyLabel="Add a country"
        options={countries.filter((country) => !value.includes(country.value))}
        value=""
        onChange={(code) => code && onChange([...value, code])}
      />
      <RemovableTags
        tags={countries.filter((country) => value.includes(country.value))}
        onRemove={(code) => onChange(value.filter((other) => other !== code))}
      />
    </div>
  );
}
