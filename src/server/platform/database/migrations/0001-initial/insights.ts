export const INSIGHTS = `
create table job_views (
  job_id text not null references jobs (id) on delete cascade,
  site_id text references sites (id) on delete cascade,
  day text not null,
  views integer not null
);
create unique index job_views_one_a_day on job_views (job_id, day, coalesce(site_id, ''));
create index job_views_of_site on job_views (site_id, day);
`;
