import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { launch } from '../../support/command-line.js';
import { install, IS_LONG, report, serve } from '../../support/deployment.js';
import { expectNothingLost, startTraffic } from '../../support/traffic.js';

const KILLS = IS_LONG ? 50 : 3;

test(
  `${KILLS} times kill -9 under load loses nothing acknowledged, and doubles nothing`,
  { timeout: KILLS * 60_000 },
  async () => {
    const installation = await install();
    const startedAt = Date.now();
    let server = await serve(installation);
    const startMs = Date.now() - startedAt;
    const traffic = await startTraffic(server);

    for (let kill = 0; kill < KILLS; kill += 1) {
      await traffic.advance(1);
      await sleep(randomInt(500));
      await server.stop('SIGKILL');
      if (kill % 5 === 0) {
        const starting = launch(['serve'], installation.settings);
        await sleep(randomInt(startMs));
        await starting.stop('SIGKILL');
      }
      server = await serve(installation);
    }
    await traffic.stop();
    await server.stop();

    expect(traffic.interrupted.unanswered).toBeGreaterThanOrEqual(KILLS);
    const mailsSentTwice = await expectNothingLost(installation, traffic.acknowledged);
    const counts = Object.entries(traffic.acknowledged).map(([kind, list]) => [kind, list.length]);
    report(`${KILLS} kills`, {
      ...Object.fromEntries(counts),
      mails: installation.mailbox.received.length,
      mailsSentTwice,
    });
  },
);
