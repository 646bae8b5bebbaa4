import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import type { ApplyChoice, DateOrder } from '../../../core/contract/import-vocabulary.js';
import { MAX_NAME_LENGTH } from '../../../core/contract/limits.js';
import type { ImportColumn, JobImport } from '../../../core/contract/schemas/imports.js';
import { Checkbox, RadioGroup } from '../../../ui/primitives/choices.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import type { FormState } from '../../../ui/primitives/use-form.js';
import { columns } from '../../../ui/styles/layout.js';
import { useUser } from '../../app/session.js';
import { CURRENCY_OPTIONS } from '../../components/forms/pay-options.js';
import { Section } from '../../components/layout/page.js';

export interface ReviewValues {
  /** Null until it is changed: the list's last choice holds. */
  apply: ApplyChoice | null;
  dateOrder: DateOrder | '';
  currency: string;
  source: string;
  keywords: string;
  keepsCompanyNames: boolean;
  subscribe: boolean;
  /** Null until one is changed: the server's suggestion holds. */
  mapping: ImportColumn[] | null;
}

const APPLY_OPTIONS = [
  { value: 'link', label: "At each job's link", hint: 'A job without a link takes them here.' },
  { value: 'here', label: 'Here', hint: 'They arrive among your applicants.' },
] as const;

const DATE_OPTIONS = [
  { value: 'dmy', label: '3 April (day first)' },
  { value: 'mdy', label: 'March 4 (month first)' },
] as const;

export interface ImportOptionsProps {
  draft: JobImport;
  form: FormState<ReviewValues>;
  /** The server's word on where applications go, once it is known. */
  lastApply: ApplyChoice | undefined;
}

export function ImportOptions({ draft, form, lastApply }: ImportOptionsProps): ReactElement {
  useSignals();
  const apply = form.field('apply');
  const { isOperator } = useUser();
  const isTable = ['csv', 'xlsx', 'json'].includes(draft.format ?? '');
  return (
    <Section title="Options">
      <RadioGroup
        {...apply}
        value={apply.value ?? lastApply ?? 'link'}
        label="Take applications"
        options={APPLY_OPTIONS}
        isInline
      />
      {!['lever', 'ashby', 'greenhouse'].includes(draft.format ?? '') && (
        <div className={columns()}>
          <SelectField
            {...form.field('dateOrder')}
            label="Read 03/04 as"
            emptyLabel="Automatic"
            options={DATE_OPTIONS}
          />
          <SelectField
            {...form.field('currency')}
            label="Pay without a currency is in"
            emptyLabel="The job's local currency"
            options={CURRENCY_OPTIONS}
          />
          {isTable && (
            <TextField
              {...form.field('source')}
              label="Name of this list"
              hint="Keeps its jobs apart from those of other lists."
              maxLength={MAX_NAME_LENGTH}
              isOptional
            />
          )}
        </div>
      )}
      {(draft.url !== null || isOperator) && (
        <TextField
          {...form.field('keywords')}
          label="Only jobs that mention"
          placeholder="Rust, embedded, site reliability"
          hint="Any of these words, in the title, department, skills or description."
          maxLength={500}
          isOptional
        />
      )}
      {isOperator && (
        <Checkbox
          {...form.field('keepsCompanyNames')}
          label="Show each job under its own company’s name"
          hint="Only operators can. Your plan does not limit these jobs."
        />
      )}
      {draft.url && (
        <Checkbox
          {...form.field('subscribe')}
          label="Keep in sync"
          hint="The address is read every hour. New jobs are posted, and those that have left it are closed."
        />
      )}
    </Section>
  );
}
