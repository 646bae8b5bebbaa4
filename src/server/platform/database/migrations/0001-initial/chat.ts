export const CHAT = `
create table chats (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  seeker_id text not null references users (id) on delete cascade,
  last_seq integer not null,
  created_at text not null,
  updated_at text not null,
  unique (company_id, seeker_id)
);
create index chats_of_company on chats (company_id, updated_at, id);
create index chats_of_seeker on chats (seeker_id, updated_at, id);

create table chat_sides (
  chat_id text not null references chats (id) on delete cascade,
  side text not null check (side in ('company', 'seeker')),
  read_seq integer not null,
  opened_at text,
  blocked_at text,
  unread_since text,
  mailed_at text,
  primary key (chat_id, side)
);

create table hidden_chats (
  chat_id text not null references chats (id) on delete cascade,
  user_id text not null references users (id) on delete cascade,
  primary key (chat_id, user_id)
);
create index hidden_chats_of_user on hidden_chats (user_id);

create table messages (
  id text primary key,
  chat_id text not null references chats (id) on delete cascade,
  seq integer not null,
  side text not null check (side in ('company', 'seeker')),
  user_id text references users (id) on delete set null,
  client_id text,
  created_at text not null,
  text text not null,
  unique (chat_id, seq)
);
create unique index messages_by_client_id on messages (user_id, chat_id, client_id);
`;
