import type { Kysely } from 'kysely';
import { runStatements } from './run-statements.js';

const SCRIPT = `
alter table companies add column reply_to text;
alter table messages add column is_by_mail integer not null default 0;
alter table messages add column remark text;
alter table messages add column bounce text;

create table message_files (
  message_id text not null references messages (id) on delete cascade,
  seq integer not null,
  file_id text not null references files (id),
  primary key (message_id, seq)
);
create index message_files_by_file on message_files (file_id);

create table mailboxes (
  id text primary key,
  uid_validity text not null,
  last_uid text not null,
  read_at text,
  failing_since text,
  problem text
);

create table received_mails (
  id text primary key,
  outcome text not null,
  created_at text not null
);

create table interviews (
  id text primary key,
  application_id text not null references applications (id) on delete cascade,
  organizer_id text references users (id) on delete set null,
  title text,
  minutes integer not null,
  link text,
  status text not null check (status in ('asked', 'booked', 'cancelled')),
  starts_at text,
  ends_at text,
  time_zone text,
  sequence integer not null,
  created_at text not null,
  updated_at text not null
);
create index interviews_of_application on interviews (application_id);
create index interviews_by_organizer on interviews (organizer_id);

create table interviewers (
  interview_id text not null references interviews (id) on delete cascade,
  user_id text not null references users (id) on delete cascade,
  primary key (interview_id, user_id)
);
create index interviewers_by_user on interviewers (user_id);

create table calendars (
  user_id text primary key references users (id) on delete cascade,
  feed_version integer not null default 0,
  url text,
  busy text not null default '[]',
  tried_at text,
  read_at text,
  problem text
);

create table offers (
  id text primary key,
  application_id text not null references applications (id) on delete cascade,
  author_id text references users (id) on delete set null,
  revision integer not null,
  status text not null check (status in ('open', 'accepted', 'declined', 'withdrawn', 'replaced')),
  salary text not null,
  starts_on text,
  expires_on text,
  expires_at text,
  created_at text not null,
  ended_at text,
  typed_name text,
  reason text,
  message text not null,
  unique (application_id, revision)
);
create unique index offers_one_open on offers (application_id) where status = 'open';
create index offers_by_author on offers (author_id);

create table offer_files (
  offer_id text not null references offers (id) on delete cascade,
  seq integer not null,
  file_id text not null references files (id),
  primary key (offer_id, seq)
);
create index offer_files_by_file on offer_files (file_id);

create table offer_templates (
  company_id text primary key references companies (id) on delete cascade,
  message text not null
);
`;

export function addInterviewsAndOffers(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, SCRIPT);
}
