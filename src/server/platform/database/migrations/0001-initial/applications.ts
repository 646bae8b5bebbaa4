export const APPLICATIONS = `
create table applications (
  id text primary key,
  job_id text not null references jobs (id) on delete cascade,
  company_id text not null references companies (id) on delete cascade,
  user_id text not null references users (id) on delete cascade,
  site_id text references sites (id) on delete set null,
  client_id text,
  status text not null check (status in ('new', 'shortlisted', 'rejected', 'accepted')),
  told_status text not null check (told_status in ('new', 'shortlisted', 'rejected', 'accepted')),
  first_name text not null,
  last_name text not null,
  email text not null,
  phone text,
  resume_file_id text references files (id),
  reply_by text not null,
  created_at text not null,
  withdrawn_at text,
  closed_at text,
  questions text not null,
  answers text not null,
  cover_letter text
);
create unique index applications_one_live on applications (job_id, user_id) where withdrawn_at is null;
create unique index applications_by_client_id on applications (user_id, job_id, client_id);
create index applications_of_job on applications (job_id, created_at, id);
create index applications_of_company on applications (company_id, created_at);
create index applications_of_site on applications (site_id);
create index applications_by_resume on applications (resume_file_id);

create table application_events (
  application_id text not null references applications (id) on delete cascade,
  seq integer not null,
  event text not null,
  actor_id text references users (id) on delete set null,
  created_at text not null,
  told_at text,
  primary key (application_id, seq)
);
create index application_events_by_actor on application_events (actor_id);
`;
