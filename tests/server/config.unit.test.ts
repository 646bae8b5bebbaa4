import { expect, test } from 'vitest';
import { readConfig } from '../../src/server/config.js';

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
  ['MAIL_FROM', 'Nobody'],
  ['SECRET_KEY', 'hunter2'],
  ['TRUST_PROXY', 'yes'],
  ['RATE_LIMITS', 'no'],
])('a wrong %s is named, and its value is not shown', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must`));
  expect(() => readConfig({ [name]: value })).not.toThrow(value);
});
