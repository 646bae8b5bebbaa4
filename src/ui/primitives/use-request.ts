import { useCallback, useEffect, useState } from 'react';
import { type ApiError, asApiError } from '../../core/api/api-error.js';

export interface RequestState<Data> {
  /** Undefined until the first answer for the present `load`. It stays during a reload. */
  data: Data | undefined;
  error: ApiError | undefined;
  reload: () => void;
  /** Puts in what a later call returned. */
  setData: (data: Data) => void;
}

/** Loads one thing, and again whenever `load` changes: wrap it in `useCallback`. */
export function useRequest<Data>(load: (signal: AbortSignal) => Promise<Data>): RequestState<Data> {
  const [outcome, setOutcome] = useState<{ load: unknown; data?: Data; error?: ApiError }>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const request = new AbortController();
    load(request.signal).then(
      (data) => request.signal.aborted || setOutcome({ load, data }),
      (error: unknown) => request.signal.aborted || setOutcome({ load, error: asApiError(error) }),
    );
    return () => request.abort();
  }, [load, attempt]);

  const current = outcome?.load === load ? outcome : undefined;
  return {
    data: current?.data,
    error: current?.error,
    reload: useCallback(() => setAttempt((count) => count + 1), []),
    setData: useCallback((data: Data) => setOutcome({ load, data }), [load]),
  };
}
