import { expect, test } from 'vitest';
import { expectAccessible, openSignedIn, useBrowser } from '../support/browser.js';
import { findableSeeker, startChat } from '../support/conversations.js';
import { colleagueOf } from '../support/hiring.js';
import { screenshots } from '../support/screenshots.js';
import { useServer } from '../support/server.js';

const server = useServer();
const browser = useBrowser();

const button = (scope, name) => scope.getByRole('button', { name: `${name} button`, exact: true });

async function write(page, text) {
  await page.getByRole('textbox', { name: /^Message to/ }).fill(text);
  await page.keyboard.press('Enter');
}

test('a recruiter reads back through a chat, answers, sees it read, blocks and deletes', async () => {
  const { employer, seeker, chatId } = await startChat(server);
  const [colleague, other] = [
    await colleagueOf(server, employer),
    await findableSeeker(server, { firstName: 'Mateus', lastName: 'Carvalho de Albuquerque' }),
  ];
  const { chat } = await employer.createChat({ userId: other.id });
  await other.sendMessage({
    chatId: chat.id,
    text: 'Thank you for writing. Is the role open to contractors?',
  });
  for (let number = 1; number <= 52; number++) await seeker.sendMessage({ chatId, text: `Note ${number}.` });
  await colleague.sendMessage({ chatId, text: 'Could you show us something that you built?' });
  await colleague.markMessagesRead({ chatId });
  await seeker.sendMessage({
    chatId,
    text: 'Here it is: https://example.com/work.\nIt has <b>tests</b> too.',
  });

  const page = await browser.newPage();
  await openSignedIn(page, server, employer, `/employer/messages?with=${seeker.id}`);
  const log = page.getByRole('log');
  await log.getByText('It has <b>tests</b> too.').waitFor();
  expect(await log.getByRole('link').getAttribute('href')).toBe('https://example.com/work');
  await expect.poll(() => employer.countUnreadMessages()).toEqual({ count: 1 });

  await write(page, 'That looks good. Are you free on Tuesday?');
  await log.getByText('Sent', { exact: true }).waitFor();
  await seeker.markMessagesRead({ chatId });
  await log.getByText('Read', { exact: true }).waitFor();
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  await screenshots(page, 'chat');

  await button(page, 'Show earlier messages').click();
  await log.getByText('Note 1.').waitFor();
  await seeker.sendMessage({ chatId, text: 'Tuesday suits me.' });
  await button(page, 'New messages').waitFor();
  expect(await employer.countUnreadMessages({ chatId })).toEqual({ count: 1 });
  await button(page, 'New messages').click();
  await expect.poll(() => employer.countUnreadMessages({ chatId })).toEqual({ count: 0 });

  await button(page, 'Block').click();
  await button(page.getByRole('dialog'), 'Block').click();
  await button(page, 'Unblock').waitFor();
  expect((await seeker.getChat({ chatId })).chat.isBlocked).toBe(true);
  await screenshots(page, 'chat-blocked');

  await button(page, 'Delete chat').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  const chats = page.getByRole('navigation', { name: 'Chats' }).getByRole('link');
  await expect.poll(() => chats.allInnerTexts()).toEqual([expect.stringContaining('Mateus')]);
  await screenshots(page, 'chat-list');
});

test('messages written offline outlive a reload and go out once, in order; a refused one keeps its text', async () => {
  const { employer, seeker, chatId } = await startChat(server);
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  await openSignedIn(page, server, seeker, `/jobseeker/messages?company=${employer.user.company.id}`);
  const log = page.getByRole('log');
  await log.getByText('No messages yet').waitFor();
  await screenshots(page, 'chat-empty');

  await page.context().setOffline(true);
  for (const text of ['First', 'Second', 'Third']) await write(page, text);
  await expect.poll(() => log.getByText('Waiting to be sent').count()).toBe(3);
  await screenshots(page, 'chat-offline');
  // Chromium may lift its offline mode while a page unloads, so this is sent before leaving.
  await employer.sendMessage({ chatId, text: 'Meanwhile' });
  await page.goto('about:blank');
  await page.context().setOffline(false);
  await page.goto(`${server.url}/jobseeker/messages?chat=${chatId}`);

  const inOrder = ['Meanwhile', 'First', 'Second', 'Third'];
  await expect
    .poll(async () => (await employer.listMessages({ chatId })).messages.map(({ text }) => text))
    .toEqual(inOrder);
  await expect.poll(() => log.locator('p[dir]').allInnerTexts()).toEqual(inOrder);

  await page.route('**/api/send/message', async (route) => {
    await employer.blockChat({ chatId });
    await route.continue();
  });
  await write(page, 'Too late');
  await log.getByText('Not sent. The other side has blocked this chat.').waitFor();
  await log.getByText('Too late').waitFor();
  await expectAccessible(page);
  await screenshots(page, 'chat-refused');
});
