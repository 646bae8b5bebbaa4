import { useSignals } from '@preact/signals-react/runtime';
import { type ReactElement, useCallback } from 'react';
import { editImportedJob } from '../../../core/contract/routes/marketplace.js';
import { inspectJob } from '../../../core/contract/routes/operator.js';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import { Checkbox } from '../../../ui/primitives/choices.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { Field } from '../../../ui/primitives/field.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { TagField } from '../../../ui/primitives/tag-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { fieldErrors } from '../../../ui/primitives/use-form.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { columns } from '../../../ui/styles/layout.js';
import { api } from '../../app/session.js';
import { CountriesField } from '../../components/forms/countries-field.js';
import { DescriptionEditor } from '../../components/forms/description-editor.js';
import { FormDialog } from '../../components/forms/form-dialog.js';
import { PayFields, WorkFields, type WorkValues } from '../../components/forms/job-term-fields.js';
import { type PayValues, payValuesOf, problemsInPay, salaryIn } from '../../components/forms/pay-values.js';
import { useEditForm } from '../../components/forms/use-edit-form.js';
import type { CurationProps } from './curation-buttons.js';

type Props = CurationProps & { onClose: () => void };

interface Values
  extends Record<'title' | 'description' | 'department' | 'location', string>, WorkValues, PayValues {
  skills: string[];
  isAnywhere: boolean;
  countries: string[];
}

function valuesOf({ title, description, department, location, skills, hiresFrom, ...job }: Job): Values {
  return {
    ...payValuesOf(job.salary),
    employmentType: job.employmentType ?? '',
    workplace: job.workplace ?? '',
    ...{ title, description, skills },
    department: department ?? '',
    location: location ?? '',
    isAnywhere: hiresFrom === 'anywhere',
    countries: Array.isArray(hiresFrom) ? hiresFrom : [],
  };
}

function EditForm({ saved, onChange, onClose }: Props & { saved: Job }): ReactElement {
  useSignals();
  const { id } = saved;
  const load = async (): Promise<Job> => (await api.call(inspectJob, { id })).job;
  const form = useEditForm(`imported:${id}`, { saved, valuesOf, load });

  async function send(values: Values, ifVersion: number): Promise<Job> {
    const { title, description, skills, isAnywhere, countries, department, location } = values;
    const salary = salaryIn(values);
    const problems = problemsInPay(salary);
    if (Object.keys(problems).length > 0) throw fieldErrors(problems);
    const hiresFrom = isAnywhere ? 'anywhere' : countries.length > 0 ? countries : null;
    const changes = {
      ...{ title, description, skills, salary },
      employmentType: values.employmentType || null,
      workplace: values.workplace || null,
      hiresFrom,
      department: department.trim() || null,
      location: location.trim() || null,
    } as const;
    onChange((await api.call(editImportedJob, { ...changes, id, ifVersion })).job);
    return load();
  }

  return (
    <FormDialog
      title="Edit an imported job"
      subtitle="Later imports leave what you change alone."
      submitLabel="Save"
      isWide
      form={form}
      onSubmit={() => form.save(send)}
      onClose={onClose}
    >
      <TextField label="Job title" {...form.field('title')} />
      <div className={columns(300)}>
        <WorkFields field={form.field} />
        <TextField label="Department" isOptional {...form.field('department')} />
        <TextField label="Location" isOptional {...form.field('location')} />
      </div>
      <TagField label="Skills" isOptional {...form.field('skills')} />
      <Checkbox label="Hires from anywhere" {...form.field('isAnywhere')} />
      {!form.values.value.isAnywhere && (
        <CountriesField label="Countries" {...form.field('countries', 'hiresFrom')} />
      )}
      <Field label="Pay" isOptional isGroup>
        {() => <PayFields field={form.field} />}
      </Field>
      <DescriptionEditor {...form.field('description')} />
    </FormDialog>
  );
}

export function EditImportedDialog(props: Props): ReactElement {
  const { id } = props.job;
  const { data, error, reload } = useRequest(
    useCallback((signal) => api.call(inspectJob, { id }, { signal }), [id]),
  );
  if (data) return <EditForm {...props} saved={data.job} />;
  return (
    <Dialog title="Edit an imported job" isWide onClose={props.onClose}>
      {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton />}
    </Dialog>
  );
}
