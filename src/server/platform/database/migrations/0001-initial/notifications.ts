export const NOTIFICATIONS = `
create table seen_applications (
  user_id text not null references users (id) on delete cascade,
  application_id text not null references applications (id) on delete cascade,
  seq integer not null,
  primary key (user_id, application_id)
);
create index seen_applications_by_application on seen_applications (application_id);
`;
