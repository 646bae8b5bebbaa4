export const INVITES = `
create table invites (
  id text primary key,
  job_id text not null references jobs (id) on delete cascade,
  company_id text not null references companies (id) on delete cascade,
  candidate_id text not null references users (id) on delete cascade,
  sender_id text references users (id) on delete set null,
  status text not null check (status in ('pending', 'rejected', 'accepted')),
  created_at text not null,
  updated_at text not null,
  seen_at text,
  message text,
  unique (job_id, candidate_id)
);
create index invites_of_job on invites (job_id, created_at, id);
create index invites_of_candidate on invites (candidate_id, created_at, id);
create index invites_of_company on invites (company_id);
create index invites_by_sender on invites (sender_id);

create table outreach (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  kind text not null check (kind in ('invite', 'chat')),
  created_at text not null
);
create index outreach_of_company on outreach (company_id, kind, created_at);
`;
