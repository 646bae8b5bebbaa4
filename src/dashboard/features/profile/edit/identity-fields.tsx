import type { ReactElement } from 'react';
import { countryOptions } from '../../../../ui/primitives/place-options.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { TextField } from '../../../../ui/primitives/text-field.js';
import type { BoundField } from '../../../../ui/primitives/use-form.js';
import { pairs } from './entry-fields.js';
import type { TextName } from './profile-values.js';

const COUNTRIES = countryOptions('en');

export interface IdentityFieldsProps {
  field: (name: Exclude<TextName, 'summary'>) => BoundField<string> & { hint?: string };
  startsOnCountry?: boolean;
}

export function IdentityFields({ field, startsOnCountry }: IdentityFieldsProps): ReactElement {
  return (
    <>
      <div className={pairs}>
        <TextField label="First name" autoComplete="given-name" {...field('firstName')} />
        <TextField label="Last name" autoComplete="family-name" {...field('lastName')} />
      </div>
      <TextField label="Headline" isOptional placeholder="What you do, in one line" {...field('headline')} />
      <div className={pairs}>
        <TextField label="Phone" isOptional type="tel" autoComplete="tel" {...field('phone')} />
        <SelectField
          label="Country"
          emptyLabel="Not stated"
          options={COUNTRIES}
          data-autofocus={startsOnCountry || undefined}
          {...field('country')}
        />
      </div>
    </>
  );
}
