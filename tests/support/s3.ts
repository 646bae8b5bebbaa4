import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { findOnPath, freePort } from './programs.js';

export const SCALE_OUT_LEFT_OUT =
  "S3 and the two-process test were left out. They need PostgreSQL's programs, and SeaweedFS's `weed` on the PATH.";

const BUCKET = 'uploads';

export function findWeed() {
  return findOnPath('weed');
}

function clientOf({ S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey }) {
  return new AwsClient({ accessKeyId, secretAccessKey, service: 's3', region: 'us-east-1', retries: 0 });
}

/** The names under the settings' prefix. */
export async function objectsIn(settings) {
  const { S3_ENDPOINT, S3_BUCKET, S3_PREFIX } = settings;
  const listing = await clientOf(settings).fetch(
    `${S3_ENDPOINT}/${S3_BUCKET}?list-type=2&prefix=${S3_PREFIX}`,
  );
  if (!listing.ok) throw new Error(`The bucket cannot be listed: ${listing.status}`);
  return [...(await listing.text()).matchAll(/<Key>(.+?)<\/Key>/g)].map(([, key]) =>
    key.slice(S3_PREFIX.length),
  );
}

async function portFlags() {
  const names = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await Promise.all(names.map(freePort));
  return Object.fromEntries(names.map((name, index) => [name, ports[index]]));
}

/** Its parts come up one after another, and only a write shows that all have. */
async function untilWritable(settings, child) {
  const put = (path, body) =>
    clientOf(settings)
      .fetch(`${settings.S3_ENDPOINT}/${BUCKET}${path}`, {
        method: 'PUT',
        body,
        signal: AbortSignal.timeout(10_000),
      })
      .catch(() => null);
  for (
    const deadline = Date.now() + 120_000;
    Date.now() < deadline && child.exitCode === null;
    await sleep(250)
  ) {
    await put('');
    if ((await put('/ready', 'ready'))?.ok) return;
  }
  throw new Error('SeaweedFS did not start');
}

/** A real S3-compatible server on loopback, which checks signatures, with one bucket. */
export default async function setup(project) {
  const folder = await mkdtemp(join(tmpdir(), 'farhire-s3-'));
  const [accessKey, secretKey] = [randomUUID(), randomUUID()];
  const identities = [{ name: 'tests', credentials: [{ accessKey, secretKey }], actions: ['Admin'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));
  const flags = {
    ...(await portFlags()),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
    'volume.max': 30,
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 's3.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(findWeed(), ['server', ...args], {
    cwd: folder,
    env: { HOME: folder },
    stdio: 'ignore',
  });
  const ended = once(child, 'exit');
  async function stop() {
    child.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true });
  }

  const settings = {
    S3_ENDPOINT: `http://127.0.0.1:${flags['s3.port']}`,
    S3_BUCKET: BUCKET,
    S3_ACCESS_KEY_ID: accessKey,
    S3_SECRET_ACCESS_KEY: secretKey,
  };
  await untilWritable(settings, child).catch((error) => stop().then(() => Promise.reject(error)));
  project.provide('s3', settings);
  return stop;
}
