import { expect, test } from 'vitest';
import { readConfig } from '../../src/server/config.js';
import { bucketUrl } from '../../src/server/platform/files/s3-file-store.js';

test('no setting is needed, and an empty one counts as not set', () => {
  expect(readConfig({ PORT: '', SMTP_URL: ' ' })).toMatchObject({
    HOST: '127.0.0.1',
    PORT: 3000,
    RATE_LIMITS: 'on',
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'http://localhost'],
  ['PUBLIC_URL', 'jobs.example.org'],
  ['PUBLIC_URL', 'https://example.com/jobs'],
  ['DATABASE_URL', 'mysql://root:hunter2@localhost/db'],
  ['SMTP_URL', 'http://user:hunter2@example.com'],
  ['S3_BUCKET', 's3://uploads'],
  ['S3_PREFIX', '../up/'],
  ['MAIL_FROM', 'Nobody'],
  ['SECRET_KEY', 'hunter2'],
  ['TRUST_PROXY', 'yes'],
  ['RATE_LIMITS', 'no'],
])('a wrong %s is named, and its value is not shown', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must`));
  expect(() => readConfig({ [name]: value })).not.toThrow(value);
});

test('S3 settings that are only partly given are refused', () => {
  expect(() => readConfig({ S3_BUCKET: 'uploads', S3_ACCESS_KEY_ID: 'id' })).toThrow(
    /^S3_SECRET_ACCESS_KEY must be set/,
  );
  expect(() => readConfig({ S3_ENDPOINT: 'https://s3.example.com' })).toThrow(/^S3_BUCKET must be set/);
});

test.each([
  [{ S3_REGION: 'eu-west-1' }, 'https://uploads.s3.eu-west-1.amazonaws.com'],
  [{ S3_BUCKET: 'files.example.com' }, 'https://s3.us-east-1.amazonaws.com/files.example.com'],
  [{ S3_ENDPOINT: 'https://s3.example.com/' }, 'https://s3.example.com/uploads'],
])('with %o the bucket is at %s', (settings, url) => {
  const keys = { S3_BUCKET: 'uploads', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'key' };
  expect(bucketUrl(readConfig({ ...keys, ...settings }))).toBe(url);
});
