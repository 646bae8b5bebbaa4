import { execFileSync } from 'node:child_process';

/** The smaller and the larger number of jobs. */
export const SIZES = (process.env.BENCH_JOBS ?? '10000,100000').split(',').map(Number);

export function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

export function rounded(value, digits = 2) {
  return Number(value.toFixed(digits));
}

export async function elapsedMs(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianMs(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await elapsedMs(work));
  return median(times);
}

export function residentMegabytes(pid) {
  return Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);
}

export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
