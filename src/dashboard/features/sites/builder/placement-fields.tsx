import { useSignals } from '@preact/signals-react/runtime';
import { type ReactElement, useCallback } from 'react';
import { MAX_PAGE_SIZE } from '../../../../core/contract/limits.js';
import { searchBoard } from '../../../../core/contract/routes/search.js';
import type { Site } from '../../../../core/contract/schemas/sites.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { TextField } from '../../../../ui/primitives/text-field.js';
import type { FormState } from '../../../../ui/primitives/use-form.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { columns } from '../../../../ui/styles/layout.js';
import { api } from '../../../app/session.js';
import { jobOptions } from '../../../components/hiring/job-options.js';
import { candidateIdIn, type Placement } from './snippet.js';

const ELEMENTS = [
  { value: 'job-board', label: 'Job board' },
  { value: 'apply-button', label: 'Apply button for one job' },
  { value: 'login', label: 'Sign-in button' },
  { value: 'candidate-card', label: 'Candidate card' },
] as const;

const WAYS = [
  { value: 'script', label: 'By a script tag' },
  { value: 'node', label: 'From your server, with Node' },
  { value: 'php', label: 'From your server, with PHP' },
] as const;

interface PlacementProps {
  site: Site;
  form: FormState<Placement>;
}

function JobField({ site: { key }, form }: PlacementProps): ReactElement {
  useSignals();
  // A blank query keeps the site's saved one from narrowing the list.
  const { data, error } = useRequest(
    useCallback(
      (signal) => api.call(searchBoard, { key, query: ' ', limit: MAX_PAGE_SIZE }, { signal }),
      [key],
    ),
  );
  return (
    <SelectField
      label="Job"
      emptyLabel={data?.count === 0 ? 'This site lists no open job' : 'Choose a job'}
      hint={
        data?.lastKey
          ? `These are the newest ${MAX_PAGE_SIZE}. For another, put its id into the snippet.`
          : undefined
      }
      options={jobOptions(data?.jobs ?? [])}
      {...form.field('jobId')}
      error={error?.message}
    />
  );
}

export function PlacementFields({ site, form }: PlacementProps): ReactElement {
  useSignals();
  const { element, way, candidate } = form.values.value;
  return (
    <div className={columns(220)}>
      <SelectField label="Element" options={ELEMENTS} {...form.field('element')} />
      {element === 'job-board' && (
        <SelectField
          label="How it gets there"
          hint={
            way === 'script'
              ? 'Works on any site.'
              : 'The jobs are in your HTML, for crawlers that run no script.'
          }
          options={WAYS}
          {...form.field('way')}
        />
      )}
      {element === 'apply-button' && (
        <>
          <JobField site={site} form={form} />
          <TextField label="Label" isOptional placeholder="Apply" {...form.field('label')} />
        </>
      )}
      {element === 'candidate-card' && (
        <TextField
          label="Candidate"
          hint="The address of their public profile, or their id."
          {...form.field('candidate')}
          error={candidate.trim() && !candidateIdIn(candidate) ? "This holds no candidate's id." : undefined}
        />
      )}
    </div>
  );
}
