export const PROFILES = `
create table profiles (
  user_id text primary key references users (id) on delete cascade,
  visibility text not null default 'private' check (visibility in ('private', 'employers', 'public')),
  photo_file_id text references files (id),
  resume_file_id text references files (id),
  phone text,
  headline text,
  country text,
  time_zone text,
  working_hours text not null default 'null',
  expected_pay text not null default 'null',
  availability text not null default 'null',
  muted_mail text not null default '[]',
  updated_at text not null,
  skills text not null default '[]',
  languages text not null default '[]',
  links text not null default '[]',
  education text not null default '[]',
  work text not null default '[]',
  summary text
);
create index profiles_by_photo on profiles (photo_file_id);
create index profiles_by_resume on profiles (resume_file_id);

create table projects (
  id text primary key,
  user_id text not null references profiles (user_id) on delete cascade,
  seq integer not null,
  title text not null,
  link text,
  start_date text,
  end_date text,
  description text,
  unique (user_id, seq)
);

create table project_images (
  project_id text not null references projects (id) on delete cascade,
  seq integer not null,
  file_id text not null references files (id),
  primary key (project_id, seq)
);
create index project_images_by_file on project_images (file_id);

create table hidden_company_names (
  user_id text not null references users (id) on delete cascade,
  name_key text not null,
  name text not null,
  primary key (user_id, name_key)
);
create index hidden_company_names_by_key on hidden_company_names (name_key);

create table hidden_companies (
  user_id text not null,
  company_id text not null references companies (id) on delete cascade,
  name_key text not null,
  primary key (user_id, company_id, name_key),
  foreign key (user_id, name_key) references hidden_company_names (user_id, name_key) on delete cascade
);
create index hidden_companies_of_company on hidden_companies (company_id);
`;
