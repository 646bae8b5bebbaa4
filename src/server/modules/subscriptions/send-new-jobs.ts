import { setImmediate } from 'node:timers/promises';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { DAY_SECONDS } from '../../../core/domain/calendar.js';
import { eligibilityOf } from '../../../core/domain/eligibility.js';
import { formatBrief } from '../../../core/messages/job-format.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import type { Task } from '../../platform/outbox/task.js';
import { isListed, jobAddresses, readSummaries, searchBoard } from '../jobs/index.js';
import { mailedLinkUrl } from '../pages/index.js';
import type { SiteScope } from '../sites/index.js';
import { excludingJobIdsOf } from './confirm.js';
import { describeFilters } from './describe-filters.js';
import { boardOf, type SubscribedBoard } from './subscribed-board.js';
import type { SubscriptionRow } from './tables.js';
import { unsubscribeLink } from './unsubscribe.js';

const JOBS_IN_A_MAIL = 10;
const MAX_WATCHED_JOBS = 200;
/** Each run takes a share, so that a backlog doesn't hold up other slow work. */
const SUBSCRIPTIONS_A_RUN = 200;

interface News {
  jobs: JobSummary[];
  count: number;
  countCapped: boolean;
}

/** The jobs that excluded the subscriber's place, and no longer do. */
async function openedJobs(
  context: Context,
  subscription: SubscriptionRow,
  site: SiteScope | null,
): Promise<JobSummary[]> {
  const place = fromJson(subscription.filters).eligibleFrom ?? {};
  const jobs = await readSummaries(context, fromJson(subscription.excludingJobIds));
  return [...jobs.values()].filter(
    (job) =>
      job.isOpen &&
      !job.isUnlisted &&
      isListed(site, job) &&
      eligibilityOf(job, place, context.now()).verdict !== 'ineligible',
  );
}

/** It counts from the last mail, not the last check, so that a job that was on hold for some days is not missed. */
async function arrivedJobs(
  context: Context,
  subscription: SubscriptionRow,
  site: SiteScope | null,
): Promise<News> {
  const createdSince = subscription.mailedAt ?? subscription.confirmedAt ?? undefined;
  const search = { ...fromJson(subscription.filters), createdSince, limit: JOBS_IN_A_MAIL };
  const found = await searchBoard(context, search, site);
  // Jobs that were found under another spelling are not what the person asked to hear of.
  return found.correctedQuery ? { jobs: [], count: 0, countCapped: false } : found;
}

async function newsLetter(
  context: Context,
  subscription: SubscriptionRow,
  { site, company, name, url }: SubscribedBoard,
  { jobs, count, countCapped }: News,
): Promise<Letter> {
  const { email, subscriber, language, host } = subscription;
  const spoken = mailLanguage(language);
  const { alert, subscription: words } = spoken.words;
  const heading = words.heading(count, count.toLocaleString(spoken.locale) + (countCapped ? '+' : ''), name);
  const addressOf = await jobAddresses(context, jobs, site?.id);
  return {
    to: email,
    language,
    company,
    subject: heading,
    heading,
    paragraphs: count > jobs.length ? [alert.firstFew(jobs.length)] : [],
    items: jobs.map((job) => ({ title: job.title, detail: formatBrief(job, spoken), url: addressOf(job) })),
    action: url ? { label: spoken.t.allJobs, url } : undefined,
    footnote: [words.why(host), ...(await describeFilters(context, subscription, spoken))].join(' '),
    unsubscribeUrl: mailedLinkUrl(context, unsubscribeLink, subscriber, language),
  };
}

async function check(context: Context, subscription: SubscriptionRow): Promise<void> {
  const checkedAt = timestamp(context);
  const board = await boardOf(context, subscription);
  const opened = await openedJobs(context, subscription, board.site);
  const arrived = await arrivedJobs(context, subscription, board.site);
  const others = opened.filter(({ id }) => !arrived.jobs.some((job) => job.id === id));
  const news = { ...arrived, jobs: [...others, ...arrived.jobs], count: others.length + arrived.count };
  const letter = news.jobs.length > 0 && (await newsLetter(context, subscription, board, news));
  // Jobs that were posted since the last check may open up later too.
  const earlier = fromJson(subscription.excludingJobIds).filter((id) => !opened.some((job) => job.id === id));
  const excluding = new Set([...(await excludingJobIdsOf(context, subscription)), ...earlier]);
  const excludingJobIds = toJson([...excluding].slice(0, MAX_WATCHED_JOBS));

  await inTransaction(context, async (tx) => {
    const { numUpdatedRows } = await tx.db
      .updateTable('boardSubscriptions')
      .set({ checkedAt, excludingJobIds, ...(letter && { mailedAt: checkedAt }) })
      .where('id', '=', subscription.id)
      .where('checkedAt', '=', subscription.checkedAt)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows && letter) await queueMail(tx, letter);
  });
}

export const sendNewJobsTask: Task = {
  kind: 'send-board-news',
  everySeconds: 60,
  async run(context) {
    const due = await context.db
      .selectFrom('boardSubscriptions')
      .selectAll()
      .where('checkedAt', '<=', timestamp(context, -DAY_SECONDS))
      .orderBy('checkedAt')
      .limit(SUBSCRIPTIONS_A_RUN)
      .execute();
    for (const subscription of due) {
      await check(context, subscription);
      // SQLite answers without yielding, and requests are waiting.
      await setImmediate();
    }
  },
};
