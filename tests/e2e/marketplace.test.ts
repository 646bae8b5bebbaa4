import { expect, test } from 'vitest';
import { publicJobPath } from '../../src/core/domain/job-links.js';
import { openSignedIn, useBrowser } from '../support/browser.js';
import { newAddress } from '../support/clients.js';
import { button } from '../support/embed.js';
import { expectFinished } from '../support/finished-screen.js';
import { imported, jobsOf } from '../support/imports.js';
import { newOperator } from '../support/operator.js';
import { useServer } from '../support/server.js';
import { useStripe } from '../support/stripe.js';

const stripe = useStripe();
const server = useServer(() => stripe.settings());
const browser = useBrowser();

const titlesOn = (page) => page.locator('[part=job] a:visible').allInnerTexts();

test('the search works without script, and what was typed before the scripts came is kept', async () => {
  const employer = await server.employer();
  await employer.postJob({ title: 'Harbour Pilot', workplace: 'remote' });
  await employer.postJob({ title: 'Harbour Cook', workplace: 'hybrid' });

  const plain = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
  await plain.goto(`${server.url}/?lang=de`);
  await plain.getByRole('searchbox').fill('harbour');
  await plain.keyboard.press('Enter');
  await plain.waitForURL(/query=harbour/);
  await plain.getByRole('link', { name: 'Filter' }).click();
  await plain.getByLabel('Hybrid').check();
  await plain.getByRole('button', { name: 'Filter anwenden' }).click();
  await plain.getByText('1 Stelle', { exact: true }).waitFor();
  expect(await titlesOn(plain)).toEqual(['Harbour Cook']);

  const slow = await browser.newPage();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await slow.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await slow.goto(server.url, { waitUntil: 'commit' });
  await slow.getByRole('searchbox').fill('pil');
  release();
  await slow.locator('#static-page').waitFor({ state: 'detached' });
  await slow.keyboard.type('ot');
  await slow.waitForURL(/query=pilot/);
  await expect.poll(() => titlesOn(slow)).toEqual(['Harbour Pilot']);

  const email = newAddress();
  await button(slow, 'Get alerts').click();
  await slow.getByRole('textbox', { name: 'Email' }).fill(email);
  await expectFinished(slow, 'alerts');
  await button(slow, 'Subscribe').click();
  await server.mailbox.next(email, /Confirm/);
  await button(slow, 'Done').click();
  await slow.getByRole('link', { name: 'Pricing' }).click();
  await slow.getByRole('heading', { name: 'Business' }).waitFor();
  await expectFinished(slow, 'pricing');
});

test('an operator words the home page, writes a page and features a job', async () => {
  await (await server.employer()).postJob({ title: 'Lighthouse Keeper' });
  const page = await browser.newPage();
  await openSignedIn(page, server, await newOperator(server), '/operator/marketplace');
  await page.getByLabel('Headline').fill('Work by the sea');
  await button(page, 'Add a link').click();
  await page.getByLabel('Label of link 4').fill('Who we are');
  await page.getByLabel('Address of link 4').fill('pages/about');
  await button(page, 'Save words').click();
  await page.getByText('Write a path such as').first().waitFor();
  await page.getByLabel('Address of link 4').fill('/pages/about');
  await button(page, 'Save words').click();
  await page.getByText('The words are saved.').waitFor();

  await page.getByRole('link', { name: 'Pages' }).click();
  await button(page, 'New page').click();
  await page.getByLabel('Title').fill('About');
  await page.getByRole('textbox', { name: 'Text' }).fill('We list work on the coast.');
  await expectFinished(page, 'page-editor');
  await button(page, 'Publish').click();
  await page.getByText('/pages/about · English').waitFor();
  await page.getByRole('link', { name: 'Jobs', exact: true }).click();
  await button(page, 'Feature: Lighthouse Keeper').click();
  await button(page, 'Feature').click();
  await page.getByText('Featured until').waitFor();

  await page.goto(server.url);
  await page.getByRole('heading', { name: 'Work by the sea' }).waitFor();
  expect(await page.locator('[part=job]').first().innerText()).toMatch(/Lighthouse Keeper[^]*Featured/);
  await page.getByRole('link', { name: 'Who we are' }).click();
  await page.getByText('We list work on the coast.').waitFor();
});

test('an operator corrects the pay and the workplace of an imported job', async () => {
  const employer = await server.employer();
  await imported(
    employer,
    'Title,Description,Workplace,Salary\nNet Mender,Mend nets.,Remote,$5000 a month\n',
  );
  const page = await browser.newPage();
  await openSignedIn(page, server, await newOperator(server), '/operator/jobs');
  await button(page, 'Edit: Net Mender').click();
  await page.getByLabel('Workplace').selectOption('hybrid');
  await page.getByLabel('Maximum').fill('plenty');
  await button(page, 'Save').click();
  await page.getByText('Write an amount such as 80000.').first().waitFor();
  await page.getByLabel('Maximum').fill('6,000');
  await expectFinished(page, 'edit-imported');
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await jobsOf(employer)).toMatchObject([
    { workplace: 'hybrid', salary: { min: 5000, max: 6000, currency: 'USD', period: 'month' } },
  ]);
});

test('the job form says how many could take the job, and makes the change that adds most', async () => {
  await (
    await server.seeker()
  ).updateOwnUser({ country: 'CO', timeZone: 'America/Bogota', visibility: 'employers' });
  const employer = await server.employer();
  const job = await employer.postJob({
    hiresFrom: ['CO'],
    hours: { timeZone: 'Africa/Accra', start: '09:00', end: '17:00', minOverlap: 4 },
  });
  const page = await browser.newPage();
  await openSignedIn(page, server, employer, `/employer/job-posts/${job.id}/edit`);
  await page.getByText('0 people could take it').waitFor();
  await expectFinished(page, 'reach');
  await button(page, 'One hour later adds 1').click();
  await page.getByText('1 person could take it').waitFor();
  expect(await page.getByLabel('Day starts').inputValue()).toBe('10:00');
});

test('without script every option of a filter can be chosen, and removed again', async () => {
  const rows = [...'ABCDEFGH'].map((letter) => `Glazier ${letter},Glaze.,Team ${letter}`);
  // The free plan takes two jobs.
  while (rows.length > 0)
    await imported(
      await server.employer(),
      `Title,Description,Department\n${rows.splice(0, 2).join('\n')}\n`,
    );
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${server.url}/?query=glazier`);
  await page.getByLabel('Team H').check();
  await page.getByRole('button', { name: 'Apply filters' }).click();
  await page.waitForURL(/department/);
  expect(await titlesOn(page)).toEqual(['Glazier H']);

  await page.getByRole('link', { name: 'Team H', exact: true }).click();
  await page.waitForURL(`${server.url}/?query=glazier`);
  expect(await titlesOn(page)).toHaveLength(8);
});

test('a visitor whom a job excludes asks to be told, and counts in its reach', async () => {
  const employer = await server.employer();
  const job = await employer.postJob({ workplace: 'remote', hiresFrom: ['US'] });
  const [page, email] = [await browser.newPage({ timezoneId: 'America/Sao_Paulo' }), newAddress()];
  await page.goto(server.url + publicJobPath(job));
  await button(page, 'Tell me when you hire here').waitFor();
  await expectFinished(page, 'excluded-visitor');
  await button(page, 'Tell me when you hire here').click();
  await page.getByRole('textbox', { name: 'Email' }).fill(email);
  await expectFinished(page, 'tell-me-when');
  await button(page, 'Subscribe').click();

  const [link] = /http\S+confirm\S*/.exec((await server.mailbox.next(email, /Confirm/)).text);
  await fetch(link, { method: 'POST' });
  expect((await employer.measureReach({ hiresFrom: ['BR'] })).subscribers).toBe(1);
});
