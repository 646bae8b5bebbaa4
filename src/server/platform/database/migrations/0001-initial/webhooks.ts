export const WEBHOOKS = `
create table webhooks (
  id text primary key,
  company_id text not null references companies (id) on delete cascade,
  url text not null,
  secret text not null,
  created_at text not null,
  disabled_at text
);
create index webhooks_of_company on webhooks (company_id);

create table webhook_deliveries (
  id text primary key,
  webhook_id text not null references webhooks (id) on delete cascade,
  type text not null,
  body text not null,
  state text not null check (state in ('pending', 'delivered', 'failed')),
  attempts integer not null,
  outcome text,
  created_at text not null,
  attempted_at text
);
create index webhook_deliveries_of_webhook on webhook_deliveries (webhook_id, created_at, id);
`;
