/** A site's keys all start alike, so that what a browser holds for the site outlasts a rotation. */
export function lastingPartOf(siteKey: string): string {
  return siteKey.slice(0, 'pk_'.length + 8);
}
