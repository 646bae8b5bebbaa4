import type { Insights } from '../../../../core/contract/schemas/insights.js';
import { DAY_SECONDS } from '../../../../core/domain/calendar.js';
import { type Context, timestamp } from '../../../context.js';
import type { Viewer } from '../../companies/index.js';
import { isManagedBy } from '../../jobs/index.js';
import { IS_UNDECIDED } from './closing.js';
import { IS_OPEN_PROMISE, type OpenPromise } from './stage-visits.js';

/** The jobs with applicants who wait for an answer, a first one or a stage's, and expect it before `dueBefore`. */
export function waitingJobs(
  context: Context,
  viewer: Viewer,
  dueBefore?: string,
): Promise<Insights['waiting']> {
  const [now, tomorrow] = [timestamp(context), timestamp(context, DAY_SECONDS)];
  const undecided = context.db
    .selectFrom('applications')
    .where(isManagedBy(viewer, 'applications'))
    .where(IS_UNDECIDED);
  const promises = undecided
    .select(['id', 'jobId', 'status', 'replyBy', 'dueAt'])
    .where('answeredAt', 'is', null)
    .where('isSent', '=', 1)
    .unionAll(
      undecided
        .innerJoin('stageVisits', 'stageVisits.applicationId', 'applications.id')
        .select(['id', 'jobId', 'status', 'stageVisits.replyBy', 'stageVisits.dueAt'])
        .where(IS_OPEN_PROMISE)
        .$narrowType<OpenPromise>(),
    );
  const people = context.db
    .selectFrom(promises.as('promises'))
    .select(({ fn }) => ['jobId', 'status', fn.min('replyBy').as('replyBy'), fn.min('dueAt').as('dueAt')])
    .groupBy(['id', 'jobId', 'status']);

  const waiting = context.db
    .selectFrom(people.as('people'))
    .innerJoin('jobs', 'jobs.id', 'jobId')
    .select(({ fn, eb }) => [
      'jobId',
      'title',
      fn.countAll<number>().as('count'),
      fn.countAll<number>().filterWhere('people.status', '=', 'shortlisted').as('inStages'),
      fn.countAll<number>().filterWhere('dueAt', '<=', now).as('overdue'),
      fn
        .countAll<number>()
        .filterWhere(eb.and([eb('dueAt', '>', now), eb('dueAt', '<=', tomorrow)]))
        .as('dueToday'),
      fn.min<string>('replyBy').as('firstReplyBy'),
    ])
    .groupBy(['jobId', 'title'])
    .orderBy('firstReplyBy')
    .orderBy('title');
  return (dueBefore ? waiting.where('dueAt', '<=', dueBefore) : waiting).execute();
}
