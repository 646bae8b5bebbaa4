import { describe, expect, test } from 'vitest';
import { openSignedIn, useBrowser } from '../support/browser.js';
import { expectFinished } from '../support/finished-screen.js';
import { draftOf } from '../support/imports.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';
import { standInForStripeJs } from '../support/stripe-js.js';
import { CARDS, useStripe } from '../support/stripe.js';
import { joinedColleague } from '../support/teams.js';
import { recordedWebm } from '../support/videos.js';

const stripe = useStripe();
const server = useServer(stripe.settings);
const browser = useBrowser();

const button = (scope, name) => scope.getByRole('button', { name: `${name} button`, exact: true });
const press = (scope, name) => button(scope, name).click();
const isOn = (page, plan) =>
  page.getByRole('region', { name: plan, exact: true }).getByText('Your plan').waitFor();

async function open(person, path = '/employer/upgrade', at = server) {
  const page = await browser.newPage();
  const outside = await standInForStripeJs(page, stripe);
  await openSignedIn(page, at, person, path);
  return [page, outside];
}

async function pay(page, card, label = 'Pay and subscribe') {
  await page.getByLabel('Card number').fill(card);
  await press(page, label);
}

test('an owner pays past a decline and a failed check, switches, replaces the card, cancels and resumes', async () => {
  const owner = await server.employer();
  await owner.postJob();
  const [page, outside] = await open(owner);
  await page.getByText('$199.50').waitFor();
  await expectFinished(page, 'plans-free');
  expect(outside.requests).toEqual([]);

  await button(page, 'Upgrade to Pro').dblclick();
  await pay(page, CARDS.declined);
  await page.getByRole('alert').getByText('Your card was declined.').waitFor();
  await expectFinished(page, 'checkout');
  await pay(page, CARDS.needsCheck);
  await page.getByRole('button', { name: 'Fail authentication' }).click();
  await page.getByText('We are unable to authenticate').waitFor();
  await press(page, 'Pay and subscribe');
  await page.getByRole('button', { name: 'Complete authentication' }).click();
  await isOn(page, 'Pro');
  expect(stripe.subscriptionsOf(owner)).toHaveLength(1);

  await press(page, 'Switch to Business');
  await press(page, 'Switch now');
  await pay(page, CARDS.good, 'Pay the difference');
  await isOn(page, 'Business');

  await press(page, 'Replace card');
  await pay(page, CARDS.other, 'Save card');
  await page.getByText('Mastercard ending in 4444').waitFor();
  await page.getByText('$150.50').waitFor();

  await press(page, 'Cancel subscription');
  await press(page.getByRole('dialog'), 'Cancel subscription');
  await page.getByText('Your subscription is cancelled.').waitFor();
  await page.reload();
  await page.getByText('Your subscription is cancelled. You keep Business until').waitFor();
  await page.getByText('$150.50').waitFor();
  await expectFinished(page, 'plans-cancelled');
  await press(page, 'Resume subscription');
  await page.getByText('Renews', { exact: true }).waitFor();
  expect(stripe.subscriptionsOf(owner)).toMatchObject([{ status: 'active', cancel_at: null }]);
});

test('a subscription that a credit pays for asks for a card, and goes on asking', async () => {
  const owner = await server.employer();
  await stripe.subscribe(server, owner, 'business');
  await owner.updateEmployerPlan({ plan: 'pro' });
  await stripe.end(server, owner);
  const [page] = await open(owner);
  await press(page, 'Upgrade to Pro');
  await page.getByText('Nothing is due today.').waitFor();
  await screenshots(page, 'card-for-renewals');
  await press(page, 'Back');
  await page.getByText('or the renewal may fail').waitFor();
  await screenshots(page, 'no-card');
  await press(page, 'Add a card');
  await pay(page, CARDS.other, 'Save card');
  await page.getByText('Mastercard ending in 4444').waitFor();
});

test('a failed renewal shows at once and is paid; a colleague only looks on', async () => {
  const owner = await server.employer();
  const subscription = await stripe.subscribe(server, owner, 'pro', CARDS.failsLater);
  const [page] = await open(owner);
  await isOn(page, 'Pro');
  stripe.ledger.endPeriod(subscription);
  await stripe.deliver(server, owner);
  await page.getByText('Open', { exact: true }).waitFor();
  await expectFinished(page, 'plans-overdue');

  const [theirs] = await open(await joinedColleague(server, owner));
  await theirs.getByText('Only your company’s owner can change the plan.').waitFor();
  await theirs.getByText('$199.50').waitFor();
  expect(await theirs.getByRole('main').getByRole('button').count()).toBe(0);

  await press(page, 'Pay the open invoice');
  await pay(page, CARDS.good, 'Pay now');
  await page.getByText('Renews', { exact: true }).waitFor();
  expect(subscription.status).toBe('active');
});

test('Stripe being down, its script being blocked and a late confirmation are each explained', async () => {
  const owner = await server.employer();
  const [page, outside] = await open(owner);
  await button(page, 'Upgrade to Pro').waitFor();
  stripe.isDown = true;
  await press(page, 'Upgrade to Pro');
  await page.getByRole('alert').getByText('Stripe, is not answering').waitFor();

  [stripe.isDown, outside.isBlocked] = [false, true];
  await press(page, 'Upgrade to Pro');
  await page.getByText('card form could not be loaded').waitFor();
  outside.isBlocked = false;
  await press(page, 'Try again');

  stripe.isDown = true;
  await pay(page, CARDS.good);
  await page.getByText('Your payment went through').waitFor();
  await page.getByRole('alert').waitFor();
  stripe.isDown = false;
  await press(page, 'Check again');
  await isOn(page, 'Pro');
});

test("an import past the plan's limit says so once, with a link to the plans", async () => {
  const owner = await server.employer();
  const rows = ['Cook', 'Baker', 'Waiter', 'Porter', 'Host'].map((title) => `${title},Work.`);
  const { id } = await draftOf(owner, ['Title,Description', ...rows].join('\n'));
  const [page] = await open(owner, `/employer/imports/${id}`);
  const link = page.getByRole('link', { name: 'See the plans' });
  await page.getByText('There is no room for 3 jobs, starting with row 4. The Free plan allows 2').waitFor();
  expect(await link.getAttribute('href')).toBe('/employer/upgrade');
  await expectFinished(page, 'import-limit-review');

  await press(page, 'Import 5 rows');
  await page.getByText('Your plan had no room for 3 jobs.').waitFor();
  await page.getByText('Row 6').waitFor();
  expect(await link.count()).toBe(1);
  await expectFinished(page, 'import-limit-report');

  const again = await draftOf(owner, ['Title,Description', ...rows].join('\n'));
  await page.goto(new URL(again.id, page.url()).href);
  await page.getByText('There is no room for 3 jobs').waitFor();
  await stripe.subscribe(server, owner);
  await page.getByText('3 new, 2 unchanged').waitFor();
});

test('a limit leads to the plans in another tab, and the form then goes through as it was typed', async () => {
  const owner = await server.employer();
  const [{ id }] = [await owner.postJob(), await owner.postJob()];
  const [page] = await open(owner, `/employer/job-posts/new?from=${id}`);
  await page.getByLabel('Job title').fill('Third of its kind');
  await press(page, 'Publish job');
  await page.getByRole('dialog').getByText('The Free plan allows 2 active jobs.').waitFor();
  await expectFinished(page, 'plan-limit');

  const [plans] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'See the plans' }).click(),
  ]);
  await press(plans, 'Upgrade to Pro');
  await pay(plans, CARDS.good);
  await isOn(plans, 'Pro');
  await page.bringToFront();
  await press(page.getByRole('dialog', { name: 'You are on Pro now' }), 'Continue');
  await press(page, 'Publish job');
  await page.getByRole('link', { name: 'Third of its kind', exact: true }).waitFor();
});

test("the team's limit offers the plans too, and keeps the address", async () => {
  const owner = await server.employer();
  await joinedColleague(server, owner);
  const [page] = await open(owner, '/employer/setting/company');
  await page.getByLabel('Their email').fill('third@example.com');
  await press(page, 'Send invitation');
  await press(page.getByRole('dialog', { name: 'This needs a larger plan' }), 'Not now');
  expect(await page.getByLabel('Their email').inputValue()).toBe('third@example.com');
});

test("an uploaded video plays on a job's page, and a linked one loads only when asked", async () => {
  const owner = await server.employer();
  const job = await owner.postJob();
  const [page] = await open(owner, '/employer/premium-video');
  await page.getByText('With Pro or Business you can upload').waitFor();
  await expectFinished(page, 'video-free');
  await stripe.subscribe(server, owner);

  const choose = (buffer) =>
    page.getByLabel('Upload a file').setInputFiles({ name: 'Our team.webm', mimeType: 'video/webm', buffer });
  await choose(Buffer.from('No video'));
  await page.getByText('A video must be an MP4 or WebM file.').waitFor();
  await choose(await recordedWebm(page));
  await page.getByText('Our team.webm').waitFor();
  await expectFinished(page, 'video-uploaded');

  const visitor = await browser.newPage();
  const outside = await standInForStripeJs(visitor, stripe);
  await visitor.goto(`${server.url}/home/job/${job.id}`);
  const video = visitor.locator('#app video');
  await video.evaluate((element) => Object.assign(element, { muted: true }).play());
  await expect
    .poll(() => video.evaluate((element) => element.currentTime > 0 && element.videoWidth))
    .toBe(320);
  await expectFinished(visitor, 'job-with-video');

  await page.getByLabel('Or give a link').fill('youtu.be/aqz-KE_bpKQ');
  await press(page, 'Use this link');
  await button(page, 'Play the video').waitFor();
  await visitor.reload();
  await button(visitor, 'Play the video').waitFor();
  await expectFinished(visitor, 'job-with-link');
  expect(outside.requests).toEqual([]);
  await press(visitor, 'Play the video');
  await expect
    .poll(() => outside.requests)
    .toEqual(['https://www.youtube-nocookie.com/embed/aqz-KE_bpKQ?autoplay=1']);

  await press(page, 'Remove');
  await press(page, 'Remove video');
  await page.getByRole('heading', { name: 'Add a video' }).waitFor();
});

describe('with billing off', () => {
  const unbilled = useServer();

  test('the screen says that everything is included', async () => {
    const [page, outside] = await open(await unbilled.employer(), '/employer', unbilled);
    await page.getByRole('link', { name: 'Plan and billing' }).click();
    await page.getByText('This site takes no payments').waitFor();
    await expectFinished(page, 'plans-off');
    await page.getByRole('link', { name: 'Company video' }).click();
    await page.getByLabel('Upload a file').waitFor();
    expect(outside.requests).toEqual([]);
  });
});
