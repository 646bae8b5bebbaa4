import { setTimeout } from 'node:timers/promises';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const SETTLE_MS = 1500;

/** Runs in every frame. It notes when a title has been painted, and what shifts once the board has. */
function watch() {
  const seen = (top.seen ??= { shifts: [] });
  new PerformanceObserver((list) => seen.shifts.push(...list.getEntries())).observe({ type: 'layout-shift' });
  const afterPaint = (action) => scheduler.postTask(action, { priority: 'user-blocking' });
  (function look() {
    const root = document.querySelector('farhire-job-board')?.shadowRoot ?? document;
    if (root.querySelector('[part=board],#static-page') && !seen.isDrawn) {
      seen.isDrawn = true;
      afterPaint(() => (seen.boardAt = top.performance.now()));
    }
    if (root.querySelector('[part=job] a')) afterPaint(() => (seen.titleAt = top.performance.now()));
    else if (!seen.titleAt) requestAnimationFrame(look);
  })();
}

/** One visit with a cold cache, on a slow network and a slow processor. */
export async function slowVisit(browser, url, viewport) {
  const context = await browser.newContext({ viewport, locale: 'en-US', timezoneId: 'America/Sao_Paulo' });
  const page = await context.newPage();
  // A new tab's process would otherwise start within the time that is taken.
  await page.goto(new URL('/robots.txt', url).href);
  // The browser goes on setting up a new window for a while, on the same cores.
  await setTimeout(SETTLE_MS);
  await page.addInitScript(watch);
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: 'commit' });
  // Asking sooner would make the page work for us while it is being timed.
  await setTimeout(SETTLE_MS);
  await page.waitForFunction(() => globalThis.seen?.titleAt, null, { polling: 500 });
  // What shifts when the element takes a drawing over counts too.
  await page.waitForFunction(
    () => !document.querySelector('[data-drawn],#static-page~script[type=module]'),
    null,
    { polling: 500 },
  );
  await setTimeout(SETTLE_MS / 3);
  const figures = await page.evaluate(() => {
    const { titleAt, boardAt, shifts } = globalThis.seen;
    const later = shifts.filter(({ startTime }) => startTime > boardAt);
    return { titleAt, shift: later.reduce((sum, { value }) => sum + value, 0) };
  });
  await context.close();
  return figures;
}
