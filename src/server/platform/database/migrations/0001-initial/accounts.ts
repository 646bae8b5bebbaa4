export const ACCOUNTS = `
create table users (
  id text primary key,
  email text not null unique,
  first_name text not null,
  last_name text not null,
  prefers_contract integer not null,
  created_at text not null
);
`;
