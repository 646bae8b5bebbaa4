const TERMINAL_EVERY_MS = 200;
const LOG_EVERY_MS = 5000;

/** Says how far a long step has come. It is cheap to call for every row. */
export type Progress = (what: string, done: number, total?: number) => void;

export function amount(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rewrites one line of a terminal, and gives a log a line now and then. Quick work shows nothing. */
export async function withProgress<Result>(
  work: (progress: Progress) => Promise<Result>,
  out: Pick<NodeJS.WriteStream, 'write' | 'isTTY'> = process.stderr,
): Promise<Result> {
  const everyMs = out.isTTY ? TERMINAL_EVERY_MS : LOG_EVERY_MS;
  let shownAt = Date.now();
  try {
    return await work((what, done, total) => {
      if (Date.now() - shownAt < everyMs) return;
      shownAt = Date.now();
      const text = `${what}: ${done.toLocaleString('en')}${total ? ` of ${total.toLocaleString('en')}` : ''}`;
      // The cursor goes back, so that whatever else is printed takes the line's place.
      out.write(out.isTTY ? `${text}\x1b[K\r` : `${text}\n`);
    });
  } finally {
    if (out.isTTY) out.write('\x1b[K');
  }
}
