import { join } from 'node:path';

/** With SCREENSHOTS set to a folder, saves the page there: wide, narrow, and wide in the dark. */
export async function screenshots(page, name) {
  if (!process.env.SCREENSHOTS) return;
  const original = page.viewportSize();
  for (const [width, colorScheme] of [
    [360, 'light'],
    [1280, 'dark'],
    [1280, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const isModal = (await page.locator('dialog[open]').count()) > 0;
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}-${width}-${colorScheme}.png`),
      fullPage: !isModal,
    });
  }
  await page.setViewportSize(original);
}
