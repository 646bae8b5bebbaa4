import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { startMailbox } from './mailbox.js';

async function administer(clusterUrl, statement) {
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty data folder, a mailbox and, in the postgres project, an empty database, with the settings that name them. */
export async function createInstallation(overrides = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'farhire-test-'));
  const mailbox = await startMailbox();
  const clusterUrl = inject('postgresUrl');
  const database = `farhire_${randomUUID().replaceAll('-', '')}`;
  if (clusterUrl) await administer(clusterUrl, `create database ${database}`);

  return {
    folder,
    mailbox,
    settings: {
      PORT: '0',
      DATA_DIR: folder,
      DATABASE_URL: clusterUrl && Object.assign(new URL(clusterUrl), { pathname: database }).href,
      SMTP_URL: mailbox.url,
      RATE_LIMITS: 'off',
      ...overrides,
    },
    async remove() {
      await mailbox.stop();
      if (clusterUrl) await administer(clusterUrl, `drop database ${database} with (force)`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
