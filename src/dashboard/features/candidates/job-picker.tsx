import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { MAX_PAGE_SIZE, MAX_QUERY_LENGTH } from '../../../core/contract/limits.js';
import { listCompanyJobs } from '../../../core/contract/routes/jobs.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { columns } from '../../../ui/styles/layout.js';
import { api, useUser } from '../../app/session.js';

interface JobPickerProps {
  label: string;
  job: JobSummary | undefined;
  error?: string;
  /** Where the company has just one open job, that one is chosen. */
  choosesOnlyJob?: boolean;
  onChange: (job: JobSummary | undefined) => void;
}

/** The company's open jobs. Where there are more than a page of them, a field narrows them by title. */
export function JobPicker({ label, job, error, choosesOnlyJob, onChange }: JobPickerProps): ReactElement {
  const userId = useUser().id;
  const [title, setTitle] = useState<string>();
  const { data, error: failure } = useRequest(
    useCallback(
      (signal) =>
        api.call(listCompanyJobs, { userId, title, status: 'active', limit: MAX_PAGE_SIZE }, { signal }),
      [userId, title],
    ),
  );
  const open: JobSummary[] = data?.items.filter(({ isOpen }) => isOpen) ?? [];
  const jobs = job && !open.some(({ id }) => id === job.id) ? [job, ...open] : open;
  const onlyJob =
    choosesOnlyJob && !job && !title && !data?.lastKey && open.length === 1 ? open[0] : undefined;
  useEffect(() => void (onlyJob && onChange(onlyJob)), [onlyJob, onChange]);

  return (
    <div className={columns(160, 2)}>
      {(title !== undefined || data?.lastKey) && (
        <TextField
          type="search"
          label="Narrow jobs by title"
          maxLength={MAX_QUERY_LENGTH}
          value={title ?? ''}
          onChange={setTitle}
        />
      )}
      <SelectField
        label={label}
        error={error ?? failure?.message}
        emptyLabel={data && jobs.length === 0 ? 'No open jobs' : 'Choose a job'}
        options={jobs.map(({ id, title: name, location, isOpen }) => ({
          value: id,
          label: [name, location, !isOpen && 'closed'].filter(Boolean).join(' · '),
        }))}
        value={job?.id ?? ''}
        onChange={(chosen) => onChange(jobs.find(({ id }) => id === chosen))}
      />
    </div>
  );
}
