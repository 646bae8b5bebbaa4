import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { startReceiver } from '../../support/receiver.js';
import { CALLERS, employer, seeker, site, siteSession } from './cast.js';
import { inputOf, send, useScenes } from './scene.js';
import { ROWS } from './table.js';
import { job } from './things.js';

const newScene = useScenes();

test.each(Object.entries(ROWS))(
  '%s, sent five times at once, succeeds and never fails',
  async (name, row) => {
    const scene = newScene();
    const input = await inputOf(row, scene);
    const caller = await CALLERS[Object.keys(CALLERS).find((one) => row.may[one] === 200)](scene);
    const responses = await Promise.all(Array.from({ length: 5 }, () => send(caller, name, row, input)));
    const replies = await Promise.all(responses.map((response) => response.text()));
    // That is the answer where only a constraint of the database stood in the way.
    expect(replies.join()).not.toContain('at the same moment');
    const statuses = responses.map(({ status }) => status);
    expect(statuses).toContain(200);
    expect(Math.max(...statuses)).toBeLessThan(500);
  },
);

/** Deletes a row, and commits only once the call is waiting for it. SQLite makes every call wait from its start. */
async function whileDeleting({ server: { context } }, table, id, call) {
  const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  let outcome;
  await context.db.transaction().execute(async (tx) => {
    await tx.deleteFrom(table).where('id', '=', id).execute();
    outcome = call();
    outcome.catch(() => undefined);
    if (context.engine === 'postgres')
      await vi.waitUntil(async () => (await waiting.execute(context.db)).rows.length > 0, 20_000);
  });
  return outcome;
}

describe('something is deleted under a call', () => {
  test('an application arrives though a webhook goes', async () => {
    const scene = newScene();
    const [owner, applicant, { id: jobId }] = [await employer(scene), await seeker(scene), await job(scene)];
    const { webhook } = await owner.createWebhook({ url: (await startReceiver()).url });
    await whileDeleting(scene, 'webhooks', webhook.id, () => applicant.createApplication({ jobId }));
    expect((await owner.listApplicants({ jobId })).count).toBe(1);
  });

  test('an application through a site that goes is refused', async () => {
    const scene = newScene();
    const [onSite, { id }, { id: jobId }] = [await siteSession(scene), await site(scene), await job(scene)];
    const refusal = await refusalOf(
      whileDeleting(scene, 'sites', id, () => onSite.createApplication({ jobId })),
    );
    expect([401, 409]).toContain(refusal.status);
  });
});
