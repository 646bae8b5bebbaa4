import { useEffect } from 'react';

const PAUSE_MS = 1000;

/** Asks again a moment after each answer, so that a slow one is never overtaken. */
export function usePolling(isOn: boolean, lastAnswer: unknown, ask: () => unknown): void {
  useEffect(() => {
    if (!isOn) return;
    const timer = setTimeout(ask, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isOn, lastAnswer, ask]);
}
