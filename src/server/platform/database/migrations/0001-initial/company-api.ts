export const COMPANY_API = `
create table secret_keys (
  id text primary key,
  user_id text not null references company_members (user_id) on delete cascade,
  name text not null,
  hash text not null unique,
  ending text not null,
  created_at text not null,
  last_used_at text
);
create index secret_keys_of_member on secret_keys (user_id);
`;
