import { type Kysely, sql } from 'kysely';
import { searchKey } from '../../../../core/domain/fold-text.js';
import { runStatements } from './run-statements.js';

const SCRIPT = `
alter table company_members add column access text not null default 'admin';
alter table company_members add column rights_version integer not null default 0;
alter table colleague_invitations add column access text not null default 'admin';

alter table users add column contact_email text;
create index users_by_contact_email on users (contact_email) where contact_email is not null;

alter table jobs add column is_draft integer not null default 0;
alter table jobs add column is_unlisted integer not null default 0;
alter table jobs add column stages text not null default '[]';
alter table jobs add column process_record text not null default 'null';
alter table jobs add column setup_version integer not null default 0;

create table job_teams (
  job_id text not null references jobs (id) on delete cascade,
  user_id text not null references company_members (user_id) on delete cascade,
  role text not null check (role in ('manager', 'interviewer')),
  primary key (job_id, user_id)
);
create index job_teams_of_member on job_teams (user_id);

create table stage_templates (
  company_id text primary key references companies (id) on delete cascade,
  stages text not null
);

alter table applications add column stage_id text;
alter table applications add column told_stage_id text;
alter table applications add column moved_at text;
alter table applications add column active_until text;
alter table applications add column rejection_reason text;
alter table applications add column source text;
alter table applications add column added_as text;
alter table applications add column added_by_id text references users (id) on delete set null;
alter table applications add column is_sent integer not null default 1;
alter table applications add column is_aware integer not null default 1;
create index applications_by_adder on applications (added_by_id);
create index applications_by_email on applications (company_id, email);
update applications set moved_at = (
  select max(created_at) from application_events
  where application_id = applications.id and event = applications.status
) where status <> 'new';

alter table application_events add column stage_id text;
alter table application_events add column stage_name text;
alter table application_events add column is_silent integer not null default 0;
alter table application_notes add column mentions text not null default '[]';
alter table resume_texts add column search_key text;

create table application_activities (
  id text primary key,
  application_id text not null references applications (id) on delete cascade,
  kind text not null,
  actor_id text references users (id) on delete set null,
  created_at text not null,
  detail text
);
create index application_activities_of_application on application_activities (application_id);
create index application_activities_by_actor on application_activities (actor_id);

create table stage_visits (
  application_id text not null references applications (id) on delete cascade,
  seq integer not null,
  stage_id text not null,
  stage_name text not null,
  entered_at text not null,
  left_at text,
  left_seq integer,
  is_told integer not null,
  reply_by text,
  due_at text,
  remind_at text,
  answered_at text,
  primary key (application_id, seq)
);
create index stage_visits_to_remind_of on stage_visits (remind_at) where remind_at is not null;

create table scorecards (
  id text primary key,
  application_id text not null references applications (id) on delete cascade,
  assessor_id text references users (id) on delete set null,
  stage_id text not null,
  stage_name text,
  asked_at text not null,
  due_at text not null,
  submitted_at text,
  recommendation text,
  ratings text not null,
  comment text,
  unique (application_id, assessor_id, stage_id)
);
create index scorecards_by_assessor on scorecards (assessor_id);

alter table messages add column job_id text references jobs (id) on delete set null;
create index messages_of_job on messages (job_id);
update messages set job_id = (
  select applications.job_id from chats
  join applications on applications.user_id = chats.seeker_id and applications.company_id = chats.company_id
  where chats.id = messages.chat_id and applications.created_at <= messages.created_at
  order by applications.created_at desc limit 1
);
`;

const TEXTS_AT_ONCE = 100;

async function foldResumeTexts(db: Kysely<unknown>, afterId: string): Promise<string | undefined> {
  const { rows } = await sql<{ id: string; text: string }>`
    select file_id as id, text from resume_texts where file_id > ${afterId} and text is not null
    order by file_id limit ${sql.lit(TEXTS_AT_ONCE)}`.execute(db);
  for (const { id, text } of rows)
    await sql`update resume_texts set search_key = ${searchKey(text)} where file_id = ${id}`.execute(db);
  return rows.at(-1)?.id;
}

export async function addHiringTeams(db: Kysely<unknown>): Promise<void> {
  await runStatements(db, SCRIPT);
  let afterId: string | undefined = '';
  while (afterId !== undefined) afterId = await foldResumeTexts(db, afterId);
}
