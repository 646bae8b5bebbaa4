/** What the marketplace gives a page of its own, once it has enough open jobs. */
export const TOPIC_KINDS = ['skill', 'department', 'country'] as const;
export const MIN_TOPIC_JOBS = 5;

export const MAX_FEATURED_DAYS = 365;
export const MAX_NAVIGATION_LINKS = 8;
export const MAX_TEXT_PAGES = 100;

export type TopicKind = (typeof TOPIC_KINDS)[number];
