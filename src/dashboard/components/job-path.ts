/** A job's page in the job seeker's area. With `?apply` after it, the form is open. */
export function seekerJobPath(job: { id: string; slug: string }): string {
  return `/jobseeker/jobs/${job.slug}-${job.id}`;
}
