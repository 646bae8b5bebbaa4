import { expect } from 'vitest';
import { expectAccessible } from './browser.js';
import { screenshots } from './screenshots.js';

/** The page passes axe wide in the light and narrow in the dark, and never scrolls sideways. */
export async function expectFinished(page, name) {
  const original = page.viewportSize();
  await screenshots(page, name);
  for (const [viewport, colorScheme] of [
    [{ width: 360, height: 800 }, 'dark'],
    [original, 'light'],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      viewport.width,
    );
  }
}
