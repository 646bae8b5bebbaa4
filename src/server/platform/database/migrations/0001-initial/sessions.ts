export const SESSIONS = `
create table sessions (
  id text primary key,
  user_id text not null references users (id) on delete cascade,
  site_id text references sites (id) on delete cascade,
  origin text,
  generation integer not null,
  idle_seconds integer not null,
  user_agent text,
  proved_at text,
  created_at text not null,
  last_used_at text not null,
  expires_at text not null,
  check ((site_id is null) = (origin is null))
);
create index sessions_of_user on sessions (user_id);
create index sessions_of_site on sessions (site_id);

create table refresh_tokens (
  hash text primary key,
  session_id text not null references sessions (id) on delete cascade,
  generation integer not null,
  unique (session_id, generation)
);

create table mailed_codes (
  email text not null,
  purpose text not null check (purpose in ('sign-in', 'fresh-proof', 'new-address')),
  hash text not null,
  site_id text references sites (id) on delete cascade,
  origin text,
  sign_up text not null,
  guesses integer not null,
  expires_at text not null,
  primary key (email, purpose),
  check ((site_id is null) = (origin is null))
);

create table mailed_links (
  id text primary key,
  email text not null,
  purpose text not null check (purpose in ('registration', 'sign-in', 'password-reset')),
  hash text not null unique,
  sign_up text not null,
  redirect text,
  expires_at text not null
);
create index mailed_links_of_address on mailed_links (email);
`;
