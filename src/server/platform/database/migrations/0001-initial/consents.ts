export const CONSENTS = `
create table site_consents (
  user_id text not null references users (id) on delete cascade,
  site_id text not null references sites (id) on delete cascade,
  origin text not null,
  created_at text not null,
  primary key (user_id, site_id)
);
create index site_consents_of_site on site_consents (site_id);

create table connection_codes (
  hash text primary key,
  session_id text not null references sessions (id) on delete cascade,
  user_id text not null references users (id) on delete cascade,
  site_id text not null references sites (id) on delete cascade,
  origin text not null,
  challenge text not null,
  expires_at text not null,
  unique (session_id, site_id)
);
`;
