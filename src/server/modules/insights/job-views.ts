import { sql } from 'kysely';
import { dayIn } from '../../../core/domain/calendar.js';
import { type Context, inTransaction } from '../../context.js';
import type { Client } from '../../http/handler.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { notFound, Refusal } from '../../refusal.js';
import { isListed, readSummary } from '../jobs/index.js';
import type { SiteScope } from '../sites/index.js';

/** A reload is no new view. The counter's key is a keyed hash, and is deleted once it has expired. */
const VIEWS_PER_VISITOR: RateLimit = { what: 'job views', max: 1, perSeconds: 1800, always: true };
const CRAWLER = /bot\/|bot;|crawler|spider/i;

export async function countView(
  context: Context,
  jobId: string,
  site: SiteScope | null,
  client: Client,
): Promise<void> {
  const job = await readSummary(context, jobId);
  if (!isListed(site, job) || job.isDraft) throw notFound('job');
  if (!job.isOpen || CRAWLER.test(client.userAgent ?? '')) return;

  const siteId = site?.id ?? null;
  try {
    await inTransaction(context, async (tx) => {
      await spend(tx, VIEWS_PER_VISITOR, [jobId, siteId, client.ip, client.userAgent].join(' '));
      await tx.db
        .insertInto('jobViews')
        .values({ jobId, siteId, day: dayIn(tx.now(), 'UTC'), views: 1 })
        .onConflict((conflict) =>
          conflict
            .expression(sql`job_id, day, coalesce(site_id, '')`)
            .doUpdateSet((eb) => ({ views: eb('jobViews.views', '+', 1) })),
        )
        .execute();
    });
  } catch (error) {
    const isRepeat = error instanceof Refusal && error.code === 'rate_limited';
    if (!isRepeat) throw error;
  }
}
