import { readdir } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { clientFor } from '../support/clients.js';
import { farhireServe } from '../support/command-line.js';
import { createInstallation } from '../support/installation.js';
import { screenshots } from '../support/screenshots.js';

const browser = useBrowser();

test('the demo serves a filled marketplace, a career site and its mail, apart from the real data', async () => {
  const { settings, folder, mailbox, remove } = await createInstallation({ HOST: '0.0.0.0' });
  onTestFinished(remove);
  await (await farhireServe(settings, ['--demo'])).stop();
  const { url, output } = await farhireServe(settings, ['--demo']);
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect(await readdir(folder)).toEqual(['demo']);
  const visitor = clientFor(url);
  expect((await visitor.searchJobs()).count).toBe(19);

  const page = await browser.newPage();
  await page.goto(/http:\/\/localhost\S+/.exec(output.stdout)[0]);
  await expect.poll(() => page.locator('[part~=job]').count()).toBe(5);
  await screenshots(page, 'demo-career-site');

  const email = 'employer@example.com';
  await visitor.sendLoginCode({ email });
  await page.goto(`${url}/demo/mail`);
  const [code] = /\d{6}/.exec(await page.getByRole('heading', { name: /sign-in code/ }).innerText());
  await screenshots(page, 'demo-mail');
  const { accessToken, user } = await visitor.verifyLoginCode({ email, code });
  const { items } = await clientFor(url, { token: accessToken }).listCompanyJobs({ userId: user.id });
  expect(items.find(({ title }) => title === 'Senior Backend Engineer').applicantCount).toBe(6);

  const employer = clientFor(url, { token: accessToken });
  const [{ id: chatId }] = (await employer.listChats()).chats;
  await employer.sendMessage({ chatId, text: 'Does Friday suit you?' });
  await page
    .locator('article', { hasText: 'Does Friday suit you?' })
    .getByRole('link', { name: 'Reply' })
    .click();
  await page.getByLabel('Reply as seeker@example.com').fill('Friday is fine.');
  await screenshots(page, 'demo-reply');
  await page.getByRole('button', { name: 'Send reply' }).click();
  await page.getByText("Your reply is in the company's chat").waitFor();
  expect((await employer.listMessages({ chatId })).messages.at(-1)).toMatchObject({
    text: 'Friday is fine.',
    isByMail: true,
  });

  expect(mailbox.received).toEqual([]);
  const fromElsewhere = await fetch(`${url}/demo/mail`, { headers: { Origin: 'https://elsewhere.example' } });
  expect(fromElsewhere.headers.get('access-control-allow-origin')).toBeNull();
  expect(output.stderr).toBe('');
});
