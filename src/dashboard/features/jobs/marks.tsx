import { useStore } from '@nanostores/react';
import { Bookmark } from 'lucide';
import { type ReactElement, useEffect } from 'react';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { createJobMarks, type JobMarks } from '../../../core/stores/job-marks.js';
import { Button } from '../../../ui/primitives/button.js';
import { css } from '../../../ui/styles/css.js';
import { color } from '../../../ui/styles/tokens.js';
import { api, session } from '../../app/session.js';
import { toastError } from '../../app/toasts.js';

const marks = createJobMarks(api);
session.onEnd(marks.reset);

const toggle = css({ '&[aria-pressed=true] svg': { color: color.accent, fill: 'currentColor' } });

/** Call it once on a screen: it fetches the marks afresh. */
export function useJobMarks(userId: string | undefined): JobMarks {
  useEffect(() => {
    if (userId) void marks.refresh();
  }, [userId]);
  return useStore(marks.$marks);
}

export function SaveButton({ job, isSaved }: { job: JobSummary; isSaved: boolean }): ReactElement {
  return (
    <Button
      variant="circle"
      className={toggle}
      icon={Bookmark}
      label={`Save ${job.title}`}
      aria-pressed={isSaved}
      onClick={() => void marks.setSaved(job.id, !isSaved).catch(toastError)}
    />
  );
}
