import type { Kysely } from 'kysely';
import { runStatements } from './run-statements.js';

// SQLite cannot drop a "not null", so the subscriptions move to a table in which the site is optional.
const SCRIPT = `
alter table companies add column cover_file_id text references files (id) on delete set null;
alter table companies add column color text;
create index companies_by_cover on companies (cover_file_id);

alter table jobs add column featured_until text;
alter table jobs add column awaits_approval integer not null default 0;
create index jobs_awaiting_approval on jobs (status) where awaits_approval = 1;

create table marketplace (
  id integer primary key,
  version integer not null,
  logo_file_id text references files (id) on delete set null,
  settings text not null
);
create index marketplace_by_logo on marketplace (logo_file_id);

create table text_pages (
  slug text not null,
  language text not null,
  version integer not null,
  title text not null,
  body text not null,
  primary key (slug, language)
);

create table board_subscriptions_next (
  id text primary key,
  site_id text references sites (id) on delete cascade,
  email text not null,
  subscriber text not null,
  host text not null,
  language text not null,
  filters text not null,
  filters_hash text not null,
  excluding_job_ids text not null,
  asked_at text not null,
  confirmed_at text,
  checked_at text,
  mailed_at text,
  unique (subscriber, filters_hash)
);
insert into board_subscriptions_next select * from board_subscriptions;
drop table board_subscriptions;
alter table board_subscriptions_next rename to board_subscriptions;
create index board_subscriptions_by_site on board_subscriptions (site_id);
create index board_subscriptions_by_email on board_subscriptions (email);
create index board_subscriptions_by_check on board_subscriptions (checked_at);
`;

export function addPublicMarketplace(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, SCRIPT);
}
