import { useCallback, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { listApplications } from '../../../../core/contract/routes/applications.js';
import type { Application } from '../../../../core/contract/schemas/applications.js';
import type { Job } from '../../../../core/contract/schemas/jobs.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { useLiveRefresh } from '../../../app/realtime.js';
import { api } from '../../../app/session.js';
import type { Viewer } from '../viewer.js';

export interface Applying {
  application: Application | undefined;
  isFormOpen: boolean;
  showForm: (isShown: boolean) => void;
  onApplied: (application: Application) => void;
}

/** The viewer's application for a job, and its form. `?apply` opens that, so it outlasts a reload. */
export function useApplying({ id: jobId, isOpen, applyUrl }: Job, { user, isKnown }: Viewer): Applying {
  const userId = user?.id;
  const own = useRequest(
    useCallback(
      async (signal) =>
        userId ? (await api.call(listApplications, { jobId }, { signal })).applications : [],
      [jobId, userId],
    ),
  );
  useLiveRefresh(['application.created', 'application.updated'], own.reload);
  const [sent, setSent] = useState<Application>();
  const application = own.data?.[0] ?? sent;

  const [params, setParams] = useSearchParams();
  const state: unknown = useLocation().state;
  // Once open, the form stays through signing in and sending, to show its receipt.
  const [mayOpen, setMayOpen] = useState(false);
  if (!mayOpen && isKnown && (own.data ?? own.error) && !application && isOpen && !applyUrl) setMayOpen(true);

  function showForm(isShown: boolean): void {
    const next = new URLSearchParams(params);
    if (isShown) next.set('apply', '');
    else next.delete('apply');
    setParams(next, { replace: true, preventScrollReset: true, state });
  }

  return { application, isFormOpen: mayOpen && params.has('apply'), showForm, onApplied: setSent };
}
