export const SAVED = `
create table saved_jobs (
  id text primary key,
  user_id text not null references users (id) on delete cascade,
  job_id text not null references jobs (id) on delete cascade,
  created_at text not null,
  unique (user_id, job_id)
);
create index saved_jobs_of_job on saved_jobs (job_id);

create table saved_searches (
  id text primary key,
  user_id text not null references users (id) on delete cascade,
  name text not null,
  filters text not null,
  filters_hash text not null,
  alerts text not null check (alerts in ('off', 'daily', 'weekly')),
  checked_at text not null,
  created_at text not null,
  unique (user_id, filters_hash)
);
create index saved_searches_due on saved_searches (alerts, checked_at);
`;
