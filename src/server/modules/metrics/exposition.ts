export interface Sample {
  /** Such as `_bucket`. */
  suffix?: string;
  labels?: Record<string, string | number>;
  value: number;
}

export interface Metric {
  name: string;
  type: 'counter' | 'gauge' | 'histogram';
  help: string;
  samples: Sample[];
}

function lineOf(name: string, { suffix = '', labels = {}, value }: Sample): string {
  const pairs = Object.entries(labels).map(([label, text]) => `${label}=${JSON.stringify(String(text))}`);
  return `${name}${suffix}${pairs.length > 0 ? `{${pairs.join()}}` : ''} ${value}`;
}

/** Prometheus's text format, version 0.0.4. */
export function exposition(metrics: Metric[]): string {
  const lines = metrics.flatMap(({ name, type, help, samples }) => [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} ${type}`,
    ...samples.map((sample) => lineOf(name, sample)),
  ]);
  return `${lines.join('\n')}\n`;
}

export function single(name: string, help: string, value: number): Metric {
  return { name, type: name.endsWith('_total') ? 'counter' : 'gauge', help, samples: [{ value }] };
}
