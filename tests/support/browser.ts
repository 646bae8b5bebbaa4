import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium } from './chromium.js';

export function launchChromium(options = {}) {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'], ...options });
}

/** React starts each render that may wait from a message to itself, so a late message is a busy machine's late screen. */
function delayRenders(milliseconds) {
  const post = MessagePort.prototype.postMessage;
  // Taken now, before a test stops the page's clock.
  const later = setTimeout;
  MessagePort.prototype.postMessage = function (...message) {
    later(() => post.apply(this, message), milliseconds);
  };
}

/** One Chromium for a test file. Each page has storage of its own, and an uncaught error in it fails the test. */
export function useBrowser(launchOptions) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(launchOptions);
  });
  afterAll(() => browser?.close());

  return {
    async newPage(options = {}) {
      const context = await browser.newContext({ locale: 'en-US', reducedMotion: 'reduce', ...options });
      context.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT ?? 30_000));
      if (process.env.RENDER_DELAY)
        await context.addInitScript(delayRenders, Number(process.env.RENDER_DELAY));
      const problems = [];
      context.on('weberror', (error) => problems.push(error.error().message));
      context.on(
        'console',
        (message) =>
          /Content Security Policy|Trusted ?Type/.test(message.text()) && problems.push(message.text()),
      );
      onTestFinished(async ({ task }) => {
        if (process.env.SCREENSHOTS && task.result?.state === 'fail')
          for (const page of context.pages())
            await page.screenshot({ path: `${process.env.SCREENSHOTS}/failed-${randomUUID()}.png` });
        await context.close();
        expect(problems).toEqual([]);
      });
      return context.newPage();
    },
  };
}

/** Opens a dashboard page as someone whom `server.seeker()` or `server.employer()` signed in. */
export async function openSignedIn(page, server, { user, accessToken, refreshToken }, path) {
  await page.goto(`${server.url}/api/health`);
  const stored = {
    user: JSON.stringify({ id: user.id, token: accessToken, type: user.type }),
    token: accessToken,
    refreshToken,
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.goto(server.url + path);
}

/**
 * A partner's web server on another origin. It answers every path with the page last given to `show`:
 * a body, or a function from the address to `{ status, head, body }`.
 */
export async function startPartnerSite() {
  let page = { body: '', headers: {} };
  const server = createServer(async (request, response) => {
    const {
      status = 200,
      head = '',
      body = page.body,
    } = typeof page.body === 'function'
      ? await page.body(`http://${request.headers.host}${request.url}`)
      : {};
    // An icon spares a request, where no policy forbids it.
    const icon = page.headers['Content-Security-Policy'] ? '' : '<link rel="icon" href="data:,">';
    response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8', ...page.headers });
    response.end(
      `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">${head.includes('<title>') ? '' : '<title>Careers</title>'}${head}${icon}<main><h1>Careers</h1>${body}</main></html>`,
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return {
    origin: `http://localhost:${server.address().port}`,
    show: (body, headers = {}) => (page = { body, headers }),
  };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** axe is loaded once for each document. By default it is loaded at every check, and again in a second page. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const { violations } = await new AxeBuilder({ page, axeSource: ';' })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], iframes: false })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}
