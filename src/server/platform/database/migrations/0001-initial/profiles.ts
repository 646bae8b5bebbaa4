export const PROFILES = `
create table profiles (
  user_id text primary key references users (id) on delete cascade,
  visibility text not null check (visibility in ('private', 'employers', 'public')),
  country text,
  time_zone text,
  headline text,
  skills text not null,
  projects text not null
);
`;
