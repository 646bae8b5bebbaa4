import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import { languageCodeOf } from '../../../core/domain/languages.js';
import { type Context, timestamp } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import type { Task } from '../../platform/outbox/task.js';
import { searchBoard } from '../jobs/index.js';
import { type MailedLink, mailedLinkUrl } from '../pages/index.js';
import { describeFilters } from './describe-filters.js';
import { boardOf } from './subscribed-board.js';
import type { SubscriptionRow } from './tables.js';
import { unsubscribeLink } from './unsubscribe.js';

export const CONFIRM_WITHIN_DAYS = 7;

function oldestRequest(context: Context): string {
  return timestamp(context, -CONFIRM_WITHIN_DAYS * 86_400);
}

function findSubscription(context: Context, id: string): Promise<SubscriptionRow | undefined> {
  return context.db
    .selectFrom('boardSubscriptions')
    .selectAll()
    .where('id', '=', id)
    .where((eb) => eb('confirmedAt', 'is not', null).or('askedAt', '>', oldestRequest(context)))
    .executeTakeFirst();
}

/** The jobs that match but for the subscriber's place. */
export async function excludingJobIdsOf(context: Context, subscription: SubscriptionRow): Promise<string[]> {
  const filters = fromJson(subscription.filters);
  if (!filters.eligibleFrom) return [];
  const { jobs, correctedQuery } = await searchBoard(
    context,
    { ...filters, eligibility: ['ineligible'], limit: MAX_PAGE_SIZE },
    (await boardOf(context, subscription)).site,
  );
  return correctedQuery ? [] : jobs.map(({ id }) => id);
}

async function confirm(context: Context, id: string): Promise<void> {
  const subscription = await findSubscription(context, id);
  if (!subscription) return;
  const now = timestamp(context);
  const excludingJobIds = toJson(await excludingJobIdsOf(context, subscription));
  await context.db
    .updateTable('boardSubscriptions')
    .set({ confirmedAt: now, checkedAt: now, excludingJobIds })
    .where('id', '=', id)
    .where('confirmedAt', 'is', null)
    .execute();
}

export const confirmLink: MailedLink = {
  path: '/subscriptions/:id/confirm',
  purpose: 'confirm-subscription',
  act: confirm,
  async page(context, id, language) {
    const { subscription: words, unsubscribe } = language.words;
    const subscription = await findSubscription(context, id);
    if (!subscription) return { title: words.expired, paragraphs: [words.expiredHint] };
    const { name } = await boardOf(context, subscription);
    const paragraphs = [words.promise(name), ...(await describeFilters(context, subscription, language))];
    if (!subscription.confirmedAt) return { title: words.confirmHeading, paragraphs, button: words.confirm };
    const url = mailedLinkUrl(
      context,
      unsubscribeLink,
      subscription.subscriber,
      languageCodeOf(language.locale),
    );
    return { title: words.confirmed, paragraphs, link: { label: unsubscribe, url } };
  },
};

export const forgetUnconfirmedTask: Task = {
  kind: 'forget-unconfirmed-subscriptions',
  everySeconds: 3600,
  async run(context) {
    await context.db
      .deleteFrom('boardSubscriptions')
      .where('checkedAt', 'is', null)
      .where('askedAt', '<=', oldestRequest(context))
      .execute();
  },
};
