export const JOBS = `
create table jobs (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  user_id text references users (id) on delete set null,
  status text not null check (status in ('active', 'inactive')),
  version integer not null,
  title text not null,
  company_name text,
  employment_type text,
  workplace text,
  location text,
  hires_from text not null,
  hours text not null,
  salary text not null,
  skills text not null,
  questions text not null,
  closes_on text,
  time_zone text,
  closes_at text,
  closing_moved_at text,
  reply_within_days integer,
  apply_url text,
  external_id text,
  posted_at text not null,
  created_at text not null,
  updated_at text not null,
  deactivated_at text,
  suspended_at text,
  suspension_reason text,
  description text not null
);
create index jobs_of_company on jobs (company_id, created_at, id);
create index jobs_of_user on jobs (user_id);
create index jobs_by_external_id on jobs (company_id, external_id);
`;
