export const FILES = `
create table files (
  id text primary key,
  owner_id text references users (id) on delete set null,
  site_id text references sites (id) on delete set null,
  purpose text not null,
  name text not null,
  content_type text not null,
  size integer not null,
  sha256 text not null,
  created_at text not null
);
create index files_of_owner on files (owner_id);
create index files_of_site on files (site_id);

alter table companies add column logo_file_id text references files (id);
create index companies_by_logo on companies (logo_file_id);
`;
