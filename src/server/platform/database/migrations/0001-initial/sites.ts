export const SITES = `
create table sites (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  name text not null,
  key text not null unique,
  previous_key text unique,
  previous_key_expires_at text,
  origins text not null,
  lists text not null check (lists in ('company', 'marketplace')),
  created_at text not null
);
create index sites_of_company on sites (company_id);
`;
