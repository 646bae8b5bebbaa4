import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../support/command-line.js';
import { install, IS_LONG, report, serve } from '../../support/deployment.js';
import { startDovecot } from '../../support/dovecot.js';
import { hiringRounds } from '../../support/hiring-traffic.js';
import { findDovecot } from '../../support/programs.js';
import { expectNothingLost, startTraffic } from '../../support/traffic.js';

const KILLS = IS_LONG ? Number(process.env.FAULT_KILLS ?? 50) : 3;
const seed = Number(process.env.FAULT_SEED ?? 1);
/** When each kill comes, in thousandths of the time that it may fall in. */
const MOMENTS = fc.sample(fc.noBias(fc.tuple(fc.nat(999), fc.nat(999))), { seed, numRuns: KILLS });

test(
  `${KILLS} times kill -9 under load loses nothing acknowledged, and doubles nothing`,
  { timeout: KILLS * 60_000 },
  async () => {
    const dovecot = findDovecot() ? await startDovecot() : undefined;
    onTestFinished(() => dovecot?.remove());
    const installation = await install(dovecot?.settings);
    const startedAt = Date.now();
    let server = await serve(installation);
    const startMs = Date.now() - startedAt;
    const traffic = await startTraffic(server, await hiringRounds(server, dovecot));

    for (const [kill, [underLoad, whileStarting]] of MOMENTS.entries()) {
      await traffic.advance(1);
      await sleep(underLoad / 2);
      await server.stop('SIGKILL');
      if (kill % 5 === 0) {
        const starting = launch(['serve'], installation.settings);
        await sleep((startMs * whileStarting) / 1000);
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
