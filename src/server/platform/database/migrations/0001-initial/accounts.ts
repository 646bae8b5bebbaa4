export const ACCOUNTS = `
create table users (
  id text primary key,
  email text not null unique,
  first_name text not null,
  last_name text not null,
  prefers_contract integer not null,
  google_ad_lead text,
  facebook_ad_lead text,
  suspended_at text,
  suspension_reason text,
  created_at text not null
);

create table passwords (
  user_id text primary key references users (id) on delete cascade,
  hash text not null
);

create table google_identities (
  subject text primary key,
  user_id text not null references users (id) on delete cascade
);
create index google_identities_of_user on google_identities (user_id);

create table registrations (
  key_hash text primary key,
  email text not null,
  password_hash text not null,
  sign_up text not null,
  expires_at text not null
);
create index registrations_of_address on registrations (email, expires_at);
`;
