import { expect, test } from 'vitest';
import { publicJobPath } from '../../src/core/domain/job-links.js';
import { editJobPath } from '../../src/core/domain/paths.js';
import { expectAccessible, openSignedIn, useBrowser } from '../support/browser.js';
import { fixture, imported, jobsOf, startFeed } from '../support/imports.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';

const server = useServer({ ALLOW_PRIVATE_URLS: 'on' });
const browser = useBrowser();

const SPREADSHEET = [
  'Open roles, spring',
  'Ref;What we need;Location;Salary;Deadline;Description;Team',
  '1;Backend Engineer;Remote (Canada);$85k - $103k;03/04/2099;Build the order API and keep it quick.;Platform',
  '2;<img src=x onerror=alert(1)>;Berlin (Hybrid);€60.000–80.000 p.a.;;Design charts that read well in the rain. You must live in Germany.;Design',
  '3;;Worldwide;;;A row without a title.;',
].join('\r\n');

async function look(page, name) {
  await screenshots(page, name);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

async function openImports() {
  const [employer, page] = [await server.employer(), await browser.newPage()];
  await openSignedIn(page, server, employer, '/employer/imports');
  await page.getByText('No imports yet').waitFor();
  return { employer, page, press: (name) => page.getByRole('button', { name }).last().click() };
}

test('a spreadsheet is uploaded, mapped, previewed, imported and reported on', async () => {
  const { employer, page, press } = await openImports();
  const upload = async (name, text) => {
    await page
      .getByLabel('From a file')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    await press('Preview the file');
  };
  await upload('cut-off.csv', 'Title\n"Cook');
  await page.getByText('a quote opens and never closes').waitFor();
  await look(page, 'imports-empty');

  await upload('roles.csv', SPREADSHEET);
  await page.getByText("Which column holds the job's title?").waitFor();
  // The keyboard passes Description and Location, which must stay with their own columns.
  for (const key of [...Array(4).fill('ArrowDown'), ...Array(3).fill('ArrowUp'), 'Enter'])
    await page.getByLabel('What we need').press(key);
  expect(await page.getByLabel('Location', { exact: true }).inputValue()).toBe('location');
  await page.getByText('"03/04/2099" is ambiguous').waitFor();
  await page.getByText('<img src=x onerror=alert(1)>').waitFor();
  await page.getByText('Germany (taken from the text)').waitFor();
  await look(page, 'import-review');
  await page.getByLabel('Read 03/04 as').selectOption('dmy');
  await page.getByText('is ambiguous').waitFor({ state: 'detached' });
  await page.getByLabel('Name of this list').fill('Spring');
  expect(await jobsOf(employer)).toEqual([]);

  await press('Import 3 rows');
  await page.getByRole('heading', { name: 'Import finished' }).waitFor();
  await page.getByRole('listitem').filter({ hasText: 'Row 5' }).getByText('It has no title.').waitFor();
  await look(page, 'import-report');
  expect(await jobsOf(employer)).toMatchObject([
    { workplace: 'hybrid', department: 'Design' },
    { title: 'Backend Engineer', closesOn: '2099-04-03', salary: { min: 85_000, currency: 'CAD' } },
  ]);

  await page.getByRole('link', { name: 'Import more' }).click();
  await upload(
    'roles (1).csv',
    SPREADSHEET.replace('$85k', '$90k').replace('Backend Engineer', 'API Engineer'),
  );
  const update = page.getByRole('listitem').filter({ hasText: 'Updates a job' });
  await update.getByRole('link', { name: 'Backend Engineer' }).waitFor();
  expect(await update.getByRole('insertion').allTextContents()).toEqual(
    expect.arrayContaining(['API Engineer', expect.stringContaining('90')]),
  );
  expect(await page.getByLabel('What we need').inputValue()).toBe('title');
  expect(await page.getByLabel('Read 03/04 as').inputValue()).toBe('dmy');
  expect(await page.getByLabel('Name of this list').inputValue()).toBe('Spring');
  await look(page, 'import-review-again');
});

test('the preview of a long list gives its totals, and a warning of many rows once', async () => {
  const { page, press } = await openImports();
  const rows = Array.from(
    { length: 1200 },
    (_, index) =>
      `${index % 400},Cook ${index % 400},Make the soup.,"Denver, CO",yes,${index === 30 ? '12 shells' : ''}`,
  );
  const buffer = Buffer.from(['Id,Title,Description,Location,Remote,Salary', ...rows].join('\n'));
  await page.getByLabel('From a file').setInputFiles({ name: 'cooks.csv', mimeType: 'text/csv', buffer });
  await press('Preview the file');

  const lines = page.getByRole('region', { name: 'Summary' }).getByRole('listitem');
  await lines.first().waitFor();
  expect(await lines.allTextContents()).toEqual([
    'Of the first 1,000 rows: 400\xA0new, 600\xA0skipped',
    '600 skippedRow 402: It repeats row 2, "Cook 0". More of this kind: rows 403, 404, 405, 406 and 595 more.',
    expect.stringMatching(/^400 rowsRow 2: Where it hires from is inferred/),
    expect.stringMatching(/^1 rowRow 32: .*"12 shells".* left out\.$/),
  ]);
  expect(await page.getByText('is inferred').count()).toBe(1);
  await look(page, 'import-review-long');
});

test('the report keeps repeated rows apart from those that were lost', async () => {
  const { employer, page } = await openImports();
  const rows = ['Title,Description', ...Array(60).fill('Cook,Soup'), ',Stew'];
  const { id } = await imported(employer, rows.join('\n'));
  await page.goto(`${server.url}/employer/imports/${id}`);
  await page.getByText('It has no title.').waitFor();
  expect(await page.getByText('It repeats row').count()).toBe(0);
  await look(page, 'import-report-repeats');
  await page.getByRole('link', { name: /^Repeated\s*59$/ }).click();
  await page.getByText('It repeats row 2').first().waitFor();
  expect(await page.getByText('It has no title.').count()).toBe(0);
});

test('a table in which every row would be skipped offers no import', async () => {
  const { page } = await previewed('Title,Trade\nAccess Denied,Cook\n404 Not Found,Baker');
  const start = page.getByRole('button', { name: /^Import \d/ });
  await page.getByText('Every row would be skipped').waitFor();
  expect(await start.count()).toBe(0);
  await look(page, 'import-review-all-skipped');
  await page.getByLabel('Trade').selectOption('title');
  await page.getByText('2\xA0new').waitFor();
  expect(await start.count()).toBe(1);
});

test('a long list of updates is folded, and opens in full', async () => {
  const { employer, page, press } = await openImports();
  const list = (text) =>
    ['Id,Title,Description', ...Array.from({ length: 30 }, (_, id) => `job-${id},Cook ${id},${text}`)].join(
      '\n',
    );
  await imported(employer, list('Soup'));
  const file = { name: 'cooks.csv', mimeType: 'text/csv', buffer: Buffer.from(list('Stew')) };
  await page.getByLabel('From a file').setInputFiles(file);
  await press('Preview the file');

  const updates = page.getByText('Updates a job', { exact: true });
  await updates.first().waitFor();
  expect(await updates.count()).toBe(20);
  await screenshots(page, 'import-review-folded');
  await press('Show all 30 rows');
  expect(await updates.count()).toBe(30);
});

test('an address is kept in sync, read on demand and unsubscribed from', async () => {
  const [{ page, press }, feed] = [await openImports(), await startFeed(fixture('lever.json'))];
  await page.getByLabel('From an address').fill(feed.url);
  await page.keyboard.press('Enter');
  await page.getByText('Data Analyst').waitFor();
  await page.getByLabel('Keep in sync').check();
  await screenshots(page, 'import-review-feed');
  await press('Import 2 rows');
  await page.getByRole('link', { name: 'Import more' }).click();

  const answer = new Promise((resolve) => (feed.handle = (_request, response) => resolve(response)));
  await press('Read now');
  await page.getByRole('progressbar').waitFor();
  await screenshots(page, 'import-progress');
  (await answer).writeHead(503).end();
  await page.getByRole('alert').getByText('The address answered with status 503.').waitFor();
  await page.getByRole('link', { name: 'Import more' }).click();
  await page.getByText('2 new').waitFor();
  await page.getByRole('heading', { name: 'Kept in sync' }).waitFor();

  feed.handle = (_request, response) => response.end('[]');
  await press('Read now');
  await page.getByRole('link', { name: 'Leave it' }).click();
  await page.getByRole('link', { name: 'Review' }).waitFor();
  await look(page, 'imports-history');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('heading', { name: 'This read waits for you' }).waitFor();
  await page.getByRole('link', { name: 'Data Analyst' }).waitFor();
  await look(page, 'import-held');
  await press('Apply this read');
  await page.getByRole('dialog').getByRole('button', { name: 'Apply' }).click();
  await page.getByRole('link', { name: 'Import more' }).click();
  await page.getByText('2 closed').first().waitFor();

  await press('Unsubscribe');
  await page.getByRole('dialog').getByRole('button', { name: 'Unsubscribe' }).click();
  await page.getByRole('heading', { name: 'Kept in sync' }).waitFor({ state: 'detached' });
});

test('a table without a header is previewed whole, and its unknown column can be named', async () => {
  const { employer, page, press } = await openImports();
  const rows = [
    'Platform,Data Analyst,Remote (Spain),"€50,000 a year",https://example.com/1',
    'Design,Product Designer,"Leeds, UK",£400 per day,https://example.com/2',
  ];
  await page
    .getByLabel('From a file')
    .setInputFiles({ name: 'roles.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await press('Preview the file');
  await page.getByText('The table has no header row').waitFor();
  await look(page, 'import-no-header');
  await page.getByLabel('Column 1').selectOption('department');
  await page.getByText('These columns are not read').waitFor({ state: 'detached' });
  await press('Import 2 rows');
  await page.getByRole('heading', { name: 'Import finished' }).waitFor();
  const jobs = await jobsOf(employer);
  expect(jobs.map(({ title, department }) => `${title}, ${department}`).sort()).toEqual([
    'Data Analyst, Platform',
    'Product Designer, Design',
  ]);
});

test('a job for nearly everywhere names its exceptions, in the preview and on its page', async () => {
  const { employer, page, press } = await openImports();
  const table = 'Title,Location,Tags,Description\nBaker,Worldwide except US,"Rye, Spelt",We bake.';
  await page
    .getByLabel('From a file')
    .setInputFiles({ name: 'roles.csv', mimeType: 'text/csv', buffer: Buffer.from(table) });
  await press('Preview the file');
  await page.getByText('Hires from anywhere except United States').waitFor();
  await page.getByText('Skills: Rye, Spelt').waitFor();
  await screenshots(page, 'import-exceptions');
  await press('Import 1 row');

  await expect.poll(() => jobsOf(employer)).toHaveLength(1);
  const [job] = await jobsOf(employer);
  const visitor = await browser.newPage();
  await visitor.goto(server.url + publicJobPath(job));
  await visitor.locator('dl').getByText('Does not hire from United States').waitFor();
  expect(await visitor.locator('dl').innerText()).not.toContain('Andorra');
  await screenshots(visitor, 'job-exceptions');
});

async function previewed(...rows) {
  const opened = await openImports();
  const buffer = Buffer.from(rows.join('\n'));
  await opened.page.getByLabel('From a file').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await opened.press('Preview the file');
  return opened;
}

test('jobs that arrive inactive are counted and shown, and a warning of many values is folded', async () => {
  const rows = Array.from({ length: 12 }, (_, index) => `Cook ${index},${index + 1} shells`);
  const { page, press } = await previewed('Title,Salary', ...rows);
  await page.getByText('All the new jobs will be inactive').waitFor();
  await look(page, 'import-review-inactive');

  await press('Import 12 rows');
  await page.getByText('Other rows with this warning').waitFor();
  expect(await page.getByText('row 13 ("12 shells")').isVisible()).toBe(false);
  await page.getByText('Other rows with this warning').click();
  await page.getByText('row 13 ("12 shells")', { exact: true }).waitFor();
  await page.getByText('All the new jobs arrived inactive').waitFor();
  await look(page, 'import-report-folded');
  await page.getByRole('link', { name: 'See your jobs' }).click();
  await page.getByText('Cook 11').waitFor();
});

test('a table with only a header offers no import', async () => {
  const { page } = await previewed('Title,Salary');
  await page.getByText('This lists no jobs').waitFor();
  expect(await page.getByRole('button', { name: /^Import/ }).count()).toBe(0);
  expect(await page.getByLabel('Read 03/04 as').count()).toBe(0);
  await look(page, 'import-review-empty');
});

test('a wide table folds its unread columns, keeps its choices over a reload, and gives a job that can be edited', async () => {
  const { employer, page, press } = await openImports();
  const others = Array.from({ length: 12 }, (_, index) => `Extra ${'abcdefghijkl'[index]}`);
  const skill = 'bakingandmilling'.repeat(3);
  const table = [
    ['Title', 'Link', 'Posted', 'Skills', ...others],
    ['Baker', 'https://example.com/1', '2020-07-03', skill, 'Ovens'],
  ];
  const buffer = Buffer.from(table.map(String).join('\n'));
  await page.getByLabel('From a file').setInputFiles({ name: 'wide.csv', mimeType: 'text/csv', buffer });
  await press('Preview the file');
  await page.getByText(/Posted .*2020/).waitFor();
  expect(await page.getByLabel('Extra a').count()).toBe(0);
  await look(page, 'import-review-wide');

  await press('Show 12 unread columns');
  await page.getByLabel('Extra a').selectOption('department');
  await page.getByLabel('Name of this list').fill('Ovens');
  await page.getByText('Ovens · Posted').waitFor();
  await page.reload();
  await page.getByText('Ovens · Posted').waitFor();
  expect(await page.getByLabel('Name of this list').inputValue()).toBe('Ovens');
  await press('Import 1 row');
  await page.getByRole('heading', { name: 'Import finished' }).waitFor();

  const [job] = await jobsOf(employer);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(server.url + publicJobPath(job));
  await page.getByText(skill).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await page.goto(server.url + editJobPath(job.id));
  await page.getByLabel('Job title').fill('Head Baker');
  await press('Save');
  await expect
    .poll(() => jobsOf(employer))
    .toMatchObject([{ title: 'Head Baker', department: 'Ovens', description: '' }]);
});
