import { useCallback, useEffect, useState } from 'react';
import { getProgress } from '../../../../core/contract/routes/pipeline.js';
import type { ApplicantProgress } from '../../../../core/contract/schemas/pipeline.js';
import { type RequestState, useRequest } from '../../../../ui/primitives/use-request.js';
import { realtime } from '../../../app/realtime.js';
import { api } from '../../../app/session.js';

/** Someone who only passes an applicant on the way down the list causes no request. */
const DWELL_MS = 200;

export function useProgress(id: string, isGone: boolean): RequestState<ApplicantProgress | null> {
  const [hasDwelt, setDwelt] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDwelt(true), DWELL_MS);
    return () => clearTimeout(timer);
  }, []);

  const request = useRequest(
    useCallback(
      async (signal) => (hasDwelt && !isGone ? api.call(getProgress, { id }, { signal }) : null),
      [id, hasDwelt, isGone],
    ),
  );
  const { reload } = request;
  useEffect(() => {
    const stops = [
      realtime.on('application.updated', (changed) => changed.id === id && reload()),
      realtime.on('ready', reload),
    ];
    return () => stops.forEach((stop) => stop());
  }, [id, reload]);
  return request;
}
