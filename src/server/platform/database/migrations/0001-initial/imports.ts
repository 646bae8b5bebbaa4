export const IMPORTS = `
create table import_feeds (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  user_id text references users (id) on delete set null,
  url text not null,
  choices text not null,
  next_read_at text not null,
  created_at text not null,
  unique (company_id, url)
);
create index import_feeds_due on import_feeds (next_read_at);
create index import_feeds_of_user on import_feeds (user_id);

create table imports (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  user_id text references users (id) on delete set null,
  feed_id text references import_feeds (id) on delete set null,
  name text not null,
  url text,
  format text,
  status text not null check (status in ('draft', 'queued', 'running', 'done', 'failed')),
  choices text not null,
  total_rows integer,
  counts text not null,
  last_row integer not null,
  failure text,
  created_at text not null,
  finished_at text
);
create index imports_of_company on imports (company_id, created_at, id);
create index imports_of_user on imports (user_id);
create index imports_of_feed on imports (feed_id, created_at);
create unique index imports_one_read_of_feed on imports (feed_id) where status in ('queued', 'running');

create table import_notes (
  import_id text not null references imports (id) on delete cascade,
  position integer not null,
  kind text not null check (kind in ('skipped', 'warning')),
  row_number integer,
  text text not null,
  primary key (import_id, position)
);

create table imported_jobs (
  job_id text primary key references jobs (id) on delete cascade,
  company_id text not null references companies (id) on delete cascade,
  source text not null,
  key text not null,
  variant text not null,
  snapshot text not null,
  feed_id text references import_feeds (id) on delete set null,
  run_id text,
  unique (company_id, source, key, variant)
);
create index imported_jobs_of_feed on imported_jobs (feed_id, job_id) where feed_id is not null;
`;
