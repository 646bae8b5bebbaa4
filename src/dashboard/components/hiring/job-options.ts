interface NamedJob {
  id: string;
  title: string;
  location?: string | null;
}

/** Jobs with the same title are told apart by their places. */
export function jobOptions(jobs: NamedJob[]): { value: string; label: string }[] {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const { title } of jobs) (seen.has(title) ? repeated : seen).add(title);
  return jobs.map(({ id, title, location }) => ({
    value: id,
    label: location && repeated.has(title) ? `${title} · ${location}` : title,
  }));
}
