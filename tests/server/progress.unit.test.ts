import { expect, onTestFinished, test, vi } from 'vitest';
import { withProgress } from '../../src/server/commands/progress.js';

async function shownOver(seconds, isTTY) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let shown = '';
  await withProgress(
    async (progress) => {
      for (let second = 1; second <= seconds; second += 1) {
        vi.advanceTimersByTime(1000);
        progress('Rows copied', second * 1000, 20_000);
      }
    },
    { isTTY, write: (text) => (shown += text) },
  );
  return shown;
}

test('a log gets a line now and then, and none for quick work', async () => {
  expect(await shownOver(11, false)).toBe('Rows copied: 5,000 of 20,000\nRows copied: 10,000 of 20,000\n');
  expect(await shownOver(2, false)).toBe('');
});

test('a terminal gets one line, which is cleared at the end', async () => {
  expect(await shownOver(1, true)).toBe('Rows copied: 1,000 of 20,000\x1b[K\r\x1b[K');
});
