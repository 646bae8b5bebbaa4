import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

/** Await the result between small steps of long work, and requests get their turn. */
export function createPacer(): () => Promise<void> | undefined {
  let turnEnds = performance.now() + TURN_MS;
  return () => {
    if (performance.now() < turnEnds) return undefined;
    return setImmediate().then(() => void (turnEnds = performance.now() + TURN_MS));
  };
}
