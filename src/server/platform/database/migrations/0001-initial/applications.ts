export const APPLICATIONS = `
create table applications (
  id text primary key,
  job_id text not null references jobs (id) on delete cascade,
  company_id text not null references companies (id) on delete cascade,
  user_id text not null references users (id) on delete cascade,
  site_id text references sites (id) on delete set null,
  shares_profile integer not null,
  client_id text,
  status text not null check (status in ('new', 'shortlisted', 'rejected', 'accepted')),
  told_status text not null check (told_status in ('new', 'shortlisted', 'rejected', 'accepted')),
  first_name text not null,
  last_name text not null,
  email text not null,
  phone text,
  country text,
  time_zone text,
  working_hours text not null,
  utm_source text,
  resume_file_id text references files (id),
  reply_by text not null,
  due_at text not null,
  remind_at text,
  answered_at text,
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
create index applications_to_remind_of on applications (remind_at) where remind_at is not null;
create index applications_by_due_time on applications (due_at);
create index applications_undecided on applications (job_id)
  where status in ('new', 'shortlisted') and withdrawn_at is null and closed_at is null;

create table application_events (
  application_id text not null references applications (id) on delete cascade,
  seq integer not null,
  event text not null,
  actor_id text references users (id) on delete set null,
  created_at text not null,
  told_at text,
  decision_id text,
  message text,
  primary key (application_id, seq)
);
create index application_events_by_actor on application_events (actor_id);
create index application_events_of_decision on application_events (decision_id);

create table application_notes (
  id text primary key,
  application_id text not null references applications (id) on delete cascade,
  author_id text references users (id) on delete set null,
  created_at text not null,
  text text not null
);
create index application_notes_of_application on application_notes (application_id);
create index application_notes_by_author on application_notes (author_id);

create table application_ratings (
  application_id text not null references applications (id) on delete cascade,
  author_id text references users (id) on delete set null,
  stars integer not null check (stars between 1 and 5),
  unique (application_id, author_id)
);
create index application_ratings_by_author on application_ratings (author_id);

create table resume_texts (
  file_id text primary key references files (id) on delete cascade,
  text text
);

create table message_templates (
  company_id text not null references companies (id) on delete cascade,
  status text not null,
  text text not null,
  primary key (company_id, status)
);

create table reply_rates (
  company_id text primary key references companies (id) on delete cascade,
  percent integer not null
);
`;
