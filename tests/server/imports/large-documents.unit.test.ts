import { expect, test } from 'vitest';
import { LARGE_DOCUMENT_BYTES } from '../../../src/server/modules/imports/formats/large-document.js';
import { pageAfter } from '../../../src/server/modules/imports/formats/systems/systems.js';
import { openReading } from '../../../src/server/modules/imports/open-reading.js';
import { saved } from '../../support/imports.js';
import { readFile } from './read-file.js';

const enlarged = (text) => text + ' '.repeat(LARGE_DOCUMENT_BYTES);
const withoutIds = ({ jobs, ...rest }) => ({
  ...rest,
  jobs: jobs.map((job) => ({ ...job, id: null, postedAt: null })),
});

const jobs = Array.from({ length: 45 }, (_, id) => ({
  id,
  title: `Café "${id}" 工程师 😀`,
  description: '<p>Join\nus.</p>',
  salary: { min: 50_000 + id, currency: 'EUR', period: 'year' },
}));
const postings = jobs.map(({ title, description }) => ({ '@type': 'JobPosting', title, description }));

test.each([
  ['a list', JSON.stringify({ jobs })],
  ['one job to a line', jobs.map((job) => JSON.stringify(job)).join('\n')],
  ['JSON in a fence, with a comma too many', `\`\`\`json\n${JSON.stringify(jobs).slice(0, -1)},]\n\`\`\``],
  ['a web page', `<html><script type="application/ld+json">${JSON.stringify(postings)}</script></html>`],
])('%s reads the same in a thread as a small file does', async (_, text) => {
  const small = withoutIds(await readFile(text));
  expect(small.jobs).toHaveLength(45);
  expect(withoutIds(await readFile(enlarged(text)))).toEqual(small);
});

test.each([
  [JSON.stringify(jobs).slice(0, -30), 'the file ends too early'],
  ['{"error":"No key"}', 'only the message "No key"'],
])('a large file that cannot be read names the cause', async (text, cause) => {
  await expect(readFile(enlarged(text))).rejects.toThrow(cause);
});

test('a large page of a hiring system leads to the next, and is mapped without being parsed again', async () => {
  const items = [{ id: '1', title: 'Baker', _jobposting: postings[0] }];
  const page = enlarged(JSON.stringify({ title: 'Acme', next_url: '/jobs.json?page=2', items }));
  const [first, second] = [await openReading(await saved(page)), await openReading(await saved(page))];
  expect(pageAfter(first, { url: 'https://acme.example/jobs.json' })).toEqual({ url: '/jobs.json?page=2' });
  expect(second.paging).toBe(first.paging);
});
