export const COMPANIES = `
create table companies (
  id text primary key,
  name text not null,
  name_key text not null default '',
  website text,
  description text,
  size text,
  country text,
  privacy_url text,
  jobs_hold text,
  created_at text not null
);
create index companies_by_name on companies (name_key);
create index companies_held on companies (id) where jobs_hold is not null;

create table company_members (
  user_id text primary key references users (id) on delete cascade,
  company_id text not null references companies (id) on delete cascade,
  role text not null check (role in ('owner', 'member')),
  created_at text not null
);
create index company_members_of_company on company_members (company_id);
create unique index company_members_one_owner on company_members (company_id) where role = 'owner';

create table colleague_invitations (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  email text not null,
  created_at text not null,
  expires_at text not null,
  unique (company_id, email)
);
create index colleague_invitations_by_email on colleague_invitations (email);
`;
