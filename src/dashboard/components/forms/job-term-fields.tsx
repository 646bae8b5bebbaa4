import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import {
  EMPLOYMENT_TYPES,
  type EmploymentType,
  type Workplace,
  WORKPLACES,
} from '../../../core/contract/vocabulary.js';
import { useMessages } from '../../../ui/messages/use-messages.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import type { FormState } from '../../../ui/primitives/use-form.js';
import { columns } from '../../../ui/styles/layout.js';
import { CURRENCY_OPTIONS, PERIOD_OPTIONS } from './pay-options.js';
import type { PayValues } from './pay-values.js';

export interface WorkValues {
  employmentType: EmploymentType | '';
  workplace: Workplace | '';
}

/** Two cells of the caller's grid. */
export function WorkFields({ field }: Pick<FormState<WorkValues>, 'field'>): ReactElement {
  useSignals();
  const { t } = useMessages();
  return (
    <>
      <SelectField
        {...field('employmentType')}
        label="Employment type"
        emptyLabel="Not stated"
        options={EMPLOYMENT_TYPES.map((value) => ({ value, label: t.employmentTypes[value] }))}
      />
      <SelectField
        {...field('workplace')}
        label="Workplace"
        emptyLabel="Not stated"
        options={WORKPLACES.map((value) => ({ value, label: t.workplaces[value] }))}
      />
    </>
  );
}

export function PayFields({ field }: Pick<FormState<PayValues>, 'field'>): ReactElement {
  useSignals();
  return (
    <div className={columns(130)}>
      <TextField {...field('minPay', 'salary.min')} label="Minimum" inputMode="decimal" />
      <TextField {...field('maxPay', 'salary.max')} label="Maximum" inputMode="decimal" />
      <SelectField {...field('currency', 'salary.currency')} label="Currency" options={CURRENCY_OPTIONS} />
      <SelectField {...field('period', 'salary.period')} label="Per" options={PERIOD_OPTIONS} />
    </div>
  );
}
