const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 30_000;

/** Doubles with each failure. Half of it is chance, so that a restarted server isn't met by everyone at once. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_DELAY_MS * 2 ** failures, MAX_DELAY_MS) * (0.5 + Math.random() / 2);
}
