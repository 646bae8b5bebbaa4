import type { Engine } from '../../schema.js';

/** One narrow row for each thing that can be found, with only what filters and facets read. */
function entryTables(key: string, real: string): string {
  return `
create table job_entries (
  key ${key} primary key,
  id text not null unique references jobs (id) on delete cascade,
  workplace text,
  employment_type text,
  currency text,
  yearly_pay ${real},
  posted_at text not null,
  created_at text not null,
  closes_at text,
  hours text,
  hires_from text,
  company_name text not null,
  skills text
);
create index job_entries_by_hours on job_entries (hours) where hours is not null;

create table candidate_entries (
  key ${key} primary key,
  id text not null unique references users (id) on delete cascade,
  type text not null,
  country text,
  currency text,
  yearly_pay ${real},
  hours text,
  skills text
);
create index candidate_entries_by_hours on candidate_entries (hours) where hours is not null;
`;
}

/** Terms arrive ready-made and apart by spaces, so the tokenizer only has to leave them whole. */
function sqliteTerms(subject: string): string {
  return `
create virtual table ${subject}_terms using fts5 (
  terms, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '+#&^=@_'"
);
create trigger ${subject}_entry_deleted after delete on ${subject}_entries
begin delete from ${subject}_terms where rowid = old.key; end;
`;
}

/** Stored outside the row, so that the row stays narrow. */
function postgresTerms(subject: string): string {
  return `
alter table ${subject}_entries add column terms tsvector not null;
alter table ${subject}_entries alter column terms set storage external;
create index ${subject}_entries_by_terms on ${subject}_entries using gin (terms);
`;
}

export const SEARCH: Record<Engine, string> = {
  sqlite: `
${entryTables('integer', 'real')}
${sqliteTerms('job')}
${sqliteTerms('candidate')}
create table search_words (word text primary key) without rowid;
create table search_serial (value integer not null);
insert into search_serial values (0);
`,
  postgres: `
${entryTables('bigint', 'double precision')}
${postgresTerms('job')}
${postgresTerms('candidate')}
-- Not unique: two imports that bring the same new words would deadlock on them.
create table search_words (word text collate "C" not null);
create index search_words_by_word on search_words (word);
create sequence search_serial;
`,
};
