import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import type { Config } from '../../config.js';
import { Outage } from '../passing-fault.js';
import type { FileStore } from './file-store.js';

const RETRY_AFTER_MS = [100, 500];
const ANSWER_TIMEOUT_MS = 20_000;
/** A body moves at the pace of whoever is downloading it. */
const BODY_TIMEOUT_MS = 300_000;

interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE';
  url: string;
  headers?: Record<string, string>;
  bodyPath?: string;
}

export function bucketUrl({ S3_ENDPOINT, S3_BUCKET = '', S3_REGION }: Config): string {
  if (S3_ENDPOINT) return `${S3_ENDPOINT.replace(/\/$/, '')}/${S3_BUCKET}`;
  const host = `s3.${S3_REGION}.amazonaws.com`;
  // Amazon's certificate doesn't cover a host name with more dots.
  return S3_BUCKET.includes('.') ? `https://${host}/${S3_BUCKET}` : `https://${S3_BUCKET}.${host}`;
}

/** By `node:http`, as `fetch` has no limit on silence and unpacks what it takes for compressed. */
async function sendOnce(config: Config, { bodyPath, ...request }: S3Request): Promise<IncomingMessage> {
  const { method, url, headers } = await new AwsV4Signer({
    ...request,
    service: 's3',
    region: config.S3_REGION,
    accessKeyId: config.S3_ACCESS_KEY_ID ?? '',
    secretAccessKey: config.S3_SECRET_ACCESS_KEY ?? '',
  }).sign();
  const options = { method, headers: Object.fromEntries(headers), timeout: ANSWER_TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const outgoing = (url.protocol === 'https:' ? https : http).request(url, options, (response) => {
      outgoing.setTimeout(BODY_TIMEOUT_MS);
      resolve(response);
    });
    outgoing.on('error', reject).on('timeout', () => outgoing.destroy(new Error('It fell silent')));
    if (bodyPath) pipeline(createReadStream(bodyPath), outgoing, (error) => error && reject(error));
    else outgoing.end();
  });
}

/** Every request here may be repeated, so a lost connection or a busy server gets further tries. */
async function send(config: Config, request: S3Request, waits = RETRY_AFTER_MS): Promise<IncomingMessage> {
  const answer = await sendOnce(config, request).catch((error: NodeJS.ErrnoException) => error);
  let problem: string;
  if (answer instanceof Error) problem = `S3 cannot be reached: ${answer.message || answer.code}.`;
  else {
    const { statusCode: status = 0 } = answer;
    if (status < 300) return answer;
    const [, code = ''] = /<Code>(\w+)</.exec(await text(answer).catch(() => '')) ?? [];
    problem = `S3 answered ${request.method} with ${`${status} ${code}`.trim()}.`;
    if (status === 404 && code !== 'NoSuchBucket')
      throw Object.assign(new Error(problem), { code: 'ENOENT' });
    if (status < 500 && status !== 429) throw new Outage(problem);
  }
  if (waits.length === 0) throw new Outage(problem);
  await sleep(waits[0]);
  return send(config, request, waits.slice(1));
}

/** With these, the server refuses bytes that changed on the way. */
async function contentHeaders(path: string): Promise<Record<string, string>> {
  const hash = createHash('sha256');
  const content = createReadStream(path);
  for await (const chunk of content) hash.update(chunk as Buffer);
  return { 'Content-Length': String(content.bytesRead), 'X-Amz-Content-Sha256': hash.digest('hex') };
}

export function s3FileStore(config: Config): FileStore {
  const urlOf = (id: string): string => `${bucketUrl(config)}/${config.S3_PREFIX}${encodeURIComponent(id)}`;
  return {
    async put(id, bodyPath) {
      const headers = await contentHeaders(bodyPath);
      (await send(config, { method: 'PUT', url: urlOf(id), headers, bodyPath })).resume();
    },
    read: (id, range) =>
      send(config, {
        method: 'GET',
        url: urlOf(id),
        headers: range && { Range: `bytes=${range.start}-${range.end}` },
      }),
    async remove(id) {
      try {
        (await send(config, { method: 'DELETE', url: urlOf(id) })).resume();
      } catch (error) {
        // Amazon answers 204 for what is not there, and some others 404.
        if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      }
    },
  };
}
