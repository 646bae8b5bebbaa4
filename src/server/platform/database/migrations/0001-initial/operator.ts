export const OPERATOR = `
create table operators (
  user_id text primary key references users (id) on delete cascade,
  created_at text not null
);

create table reports (
  id text primary key,
  kind text not null,
  target_id text not null,
  author_id text references users (id) on delete cascade,
  reporter_id text references users (id) on delete set null,
  reason text not null,
  details text,
  state text not null check (state in ('open', 'resolved', 'dismissed')),
  created_at text not null,
  title text not null,
  excerpt text not null
);
create index reports_by_state on reports (state, created_at, id);
create index reports_by_author on reports (author_id);
create index reports_by_reporter on reports (reporter_id);
create unique index reports_one_open on reports (target_id, reporter_id) where state = 'open';

create table approvals (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  kind text not null,
  state text not null check (state in ('pending', 'approved', 'declined')),
  reason text,
  created_at text not null,
  unique (company_id, kind)
);
create index approvals_by_state on approvals (state, created_at, id);

create table operator_actions (
  id text primary key,
  operator_email text,
  action text not null,
  target_id text not null,
  subject text not null,
  reason text,
  created_at text not null
);
create index operator_actions_by_time on operator_actions (created_at, id);
`;
