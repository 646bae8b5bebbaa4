export const PLATFORM = `
create table installation (
  name text primary key,
  value text not null
);

create table rate_counters (
  key text primary key,
  used integer not null,
  expires_at text not null
);

create table erasure_holds (
  id text primary key,
  expires_at text not null
);

create table outbox (
  id text primary key,
  kind text not null,
  payload text not null,
  unique_key text unique,
  attempts integer not null,
  run_at text not null,
  last_error text,
  failed_at text,
  created_at text not null
);
create index outbox_due on outbox (run_at) where failed_at is null;
`;
