import type { Metric, Sample } from './exposition.js';

const BOUNDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, Infinity];

interface Series {
  labels: { method: string; route: string; status: number };
  /** For each bound, the requests above the bound before it. They are summed up when read. */
  counts: number[];
  sum: number;
}

export interface RequestTimes {
  record: (method: string, route: string, status: number, seconds: number) => void;
  read: () => Metric;
}

function samplesOf({ labels, counts, sum }: Series): Sample[] {
  let total = 0;
  const buckets = BOUNDS.map((bound, index) => ({
    suffix: '_bucket',
    labels: { ...labels, le: bound === Infinity ? '+Inf' : bound },
    value: (total += counts[index] ?? 0),
  }));
  return [...buckets, { suffix: '_sum', labels, value: sum }, { suffix: '_count', labels, value: total }];
}

export function createRequestTimes(): RequestTimes {
  const all = new Map<string, Series>();
  return {
    record(method, route, status, seconds) {
      const key = `${method} ${route} ${status}`;
      let series = all.get(key);
      if (!series) all.set(key, (series = { labels: { method, route, status }, counts: [], sum: 0 }));
      const index = BOUNDS.findIndex((bound) => seconds <= bound);
      series.counts[index] = (series.counts[index] ?? 0) + 1;
      series.sum += seconds;
    },
    read: () => ({
      name: 'farhire_http_request_duration_seconds',
      type: 'histogram',
      help: 'Requests answered by this process.',
      samples: [...all.values()].flatMap(samplesOf),
    }),
  };
}
