export const BILLING = `
create table billing_accounts (
  company_id text primary key references companies (id) on delete cascade,
  customer_id text unique,
  former_customer_ids text not null default '[]',
  billed_to text,
  plan text not null default 'free' check (plan in ('free', 'pro', 'business')),
  subscription text not null default 'null',
  cancellation_message text,
  card_setup_id text,
  reads_begun integer not null default 0,
  read_stored integer not null default 0,
  check_at text,
  busy_until text
);
create index billing_accounts_to_check on billing_accounts (check_at);

create table billing_prices (
  price_id text primary key,
  plan text not null check (plan in ('pro', 'business'))
);

create table company_videos (
  company_id text primary key references companies (id) on delete cascade,
  file_id text unique references files (id),
  url text,
  check ((file_id is null) <> (url is null))
);
`;
