import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { OTHER_BROWSERS } from './other-browsers.js';
import { freePort } from './programs.js';

const SESSION_START_MS = 60_000;
const START_TRIES = 3;
const PATIENCE = { timeout: 30_000, interval: 50 };

/** A proxy that refuses everything. A browser is sent here for all but loopback, so it can't call its maker. */
async function startDeadEnd() {
  const server = createServer((_request, response) => response.writeHead(403).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${server.address().port}`;
  return {
    proxy: {
      proxyType: 'manual',
      httpProxy: address,
      sslProxy: address,
      noProxy: ['localhost', '127.0.0.1'],
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** Runs in the page. WebDriver's own locators don't enter a shadow root, or know labels. */
function shownInBoard(selector, text) {
  const root = document.querySelector('farhire-job-board')?.shadowRoot;
  const scope = root?.querySelector('dialog[open]') ?? root;
  const wordsOf = (node) => (node.labels?.[0] ?? node).textContent.trim();
  return [...(scope?.querySelectorAll(selector) ?? [])].filter(
    (node) => node.getClientRects().length > 0 && wordsOf(node).startsWith(text),
  );
}

/** One Firefox or WebKit for a test file, with steps that wait for what they need in the page's board. */
export function useWebDriver(name) {
  const { find, capabilities } = OTHER_BROWSERS[name];
  let driver, child, home, deadEnd;

  async function stopDriver() {
    if (child?.exitCode !== null || child.signalCode) return;
    // The whole group, as xvfb-run leaves its programs running.
    process.kill(-child.pid);
    await once(child, 'exit');
  }

  async function startSession() {
    const [program, ...args] = find();
    const port = await freePort();
    // The driver is started here, because Selenium would look for one on the internet.
    child = spawn(program, [...args, `--port=${port}`], {
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', TZ: 'America/Sao_Paulo' },
      stdio: 'ignore',
      detached: true,
    });
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${url}/status`), PATIENCE);
    const starting = WebDriver.createSession(
      new Executor(new HttpClient(url)),
      // A test may hold back a script, and WebKit's driver would wait for it under any other strategy.
      new Capabilities({ ...capabilities, proxy: deadEnd.proxy, pageLoadStrategy: 'none' }),
    );
    const session = starting.getSession().then(() => starting);
    return Promise.race([session, sleep(SESSION_START_MS, undefined, { ref: false })]);
  }

  beforeAll(
    async () => {
      home = await mkdtemp(join(tmpdir(), `farhire-${name}-`));
      deadEnd = await startDeadEnd();
      // Now and then WebKit's browser never comes up, and its driver then waits for ever.
      for (let tries = 0; tries < START_TRIES && !driver; tries++) {
        await stopDriver();
        driver = await startSession();
      }
      expect(driver, `a session of ${name}`).toBeDefined();
    },
    (START_TRIES + 1) * SESSION_START_MS,
  );

  afterAll(async () => {
    await driver?.quit().catch(() => null);
    await stopDriver();
    deadEnd?.stop();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  });

  const all = (selector, text = '') => driver.executeScript(shownInBoard, selector, text);

  function one(selector, text = '') {
    return vi.waitFor(async () => {
      const [element] = await all(selector, text);
      expect(element, `${selector} with "${text}"`).toBeDefined();
      return element;
    }, PATIENCE);
  }

  async function inView(selector, text) {
    const element = await one(selector, text);
    // The drivers don't scroll inside a dialog.
    await driver.executeScript((node) => node.scrollIntoView({ block: 'center' }), element);
    return element;
  }

  return {
    one,
    async goto(url) {
      await driver.get(url);
      const state = () => driver.executeScript(() => [location.href, document.readyState !== 'loading']);
      await expect.poll(state, PATIENCE).toEqual([new URL(url).href, true]);
    },
    back: () => driver.navigate().back(),
    url: () => driver.getCurrentUrl(),
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    async texts(selector) {
      return driver.executeScript(
        (...nodes) => nodes.map((node) => node.textContent),
        ...(await all(selector)),
      );
    },
    // Results that arrive may replace an element between finding and pressing it.
    press: (text) => vi.waitFor(async () => (await inView('a,button', text)).click(), PATIENCE),
    type: async (selector, label, keys) => (await inView(selector, label)).sendKeys(keys),
    async upload(label, file) {
      await writeFile(join(home, file.name), file.buffer);
      await (await one('[type=file]', label)).sendKeys(join(home, file.name));
    },
    async screenshot(title) {
      if (!process.env.SCREENSHOTS) return;
      const path = join(process.env.SCREENSHOTS, `${name}-${title}.png`);
      await writeFile(path, await driver.takeScreenshot(), 'base64');
    },
  };
}
