import { useCallback } from 'react';
import { getJobSetup } from '../../../../core/contract/routes/pipeline.js';
import type { JobSetup } from '../../../../core/contract/schemas/pipeline.js';
import { type RequestState, useRequest } from '../../../../ui/primitives/use-request.js';
import { useLiveRefresh } from '../../../app/realtime.js';
import { api } from '../../../app/session.js';

/** A job's stages and team, kept up to date. Without a job there is none. */
export function useSetup(id: string | null): RequestState<JobSetup | null> {
  const request = useRequest(
    useCallback(async (signal) => (id ? api.call(getJobSetup, { id }, { signal }) : null), [id]),
  );
  useLiveRefresh(['company.updated'], request.reload);
  return request;
}
