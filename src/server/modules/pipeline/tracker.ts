import type { Application } from '../../../core/contract/schemas/applications.js';
import type { Stage } from '../../../core/contract/schemas/stages.js';
import type { Tracker } from '../../../core/contract/schemas/tracker.js';
import { awaitsDecision, UNDECIDED } from '../../../core/domain/decisions.js';
import { type Context, timestamp } from '../../context.js';
import { setOf } from '../../platform/database/text-filter.js';
import {
  type ApplicationRow,
  type Candidate,
  mayFollow,
  mayReadOffers,
  stagePromisesOf,
} from '../applications/index.js';
import { interviewsOf } from '../interviews/index.js';
import { readStagedJobs, readSummaries } from '../jobs/index.js';
import { offersOf } from '../offers/index.js';

function stepsOf({ toldStatus, toldStageId }: ApplicationRow, stages: Stage[]): Tracker['steps'] {
  if (toldStatus === 'rejected') return [];
  const at = toldStatus === 'accepted' ? stages.length : stages.findIndex(({ id }) => id === toldStageId);
  return stages.map(({ name }, index) => ({
    name,
    state: index < at ? 'done' : index === at ? 'current' : 'ahead',
  }));
}

/** The trackers of those of these applications that the caller may follow. They show only what the candidate has been told. */
export async function trackersOf(
  context: Context,
  caller: Candidate,
  applicationIds: string[],
): Promise<Tracker[]> {
  const all = await context.db
    .selectFrom('applications')
    .selectAll()
    .where('id', 'in', setOf(context.engine, applicationIds))
    .execute();
  const rows: ApplicationRow[] = [];
  for (const row of all) if (await mayFollow(context, caller, row)) rows.push(row);
  if (rows.length === 0) return [];

  const [ids, jobIds] = [rows.map(({ id }) => id), rows.map(({ jobId }) => jobId)];
  const [jobs, staged] = [await readSummaries(context, jobIds), await readStagedJobs(context, jobIds)];
  const promises = await stagePromisesOf(context, ids, { isTold: true });
  const interviews = await interviewsOf(context, ids);
  const offers = mayReadOffers(caller) ? await offersOf(context, ids) : [];

  return rows.flatMap((row) => {
    const job = jobs.get(row.jobId);
    if (!job) return [];
    const isWaiting = awaitsDecision({ status: row.toldStatus, closedAt: row.closedAt });
    const status = row.closedAt && UNDECIDED.includes(row.toldStatus) ? 'closed' : row.toldStatus;
    const firstReplyBy = row.isReplyPromised && !row.answeredAt ? row.replyBy : null;
    return {
      applicationId: row.id,
      jobTitle: job.title,
      company: { name: job.company.name, logoUrl: job.company.logoUrl },
      language: row.language,
      status,
      steps: status === 'closed' ? [] : stepsOf(row, staged.get(row.jobId)?.stages ?? []),
      answerBy: isWaiting ? (promises.get(row.id)?.replyBy ?? firstReplyBy) : null,
      interviews: interviews.filter(
        ({ applicationId, status, endsAt }) =>
          applicationId === row.id && (endsAt ? endsAt > timestamp(context) : status === 'asked'),
      ),
      offer: offers.find(({ applicationId }) => applicationId === row.id),
    };
  });
}

export async function withTrackers(
  context: Context,
  caller: Candidate,
  applications: Application[],
): Promise<Application[]> {
  const trackers = await trackersOf(
    context,
    caller,
    applications.map(({ id }) => id),
  );
  const telling = trackers.filter(
    ({ steps, interviews, offer }) => steps.length > 0 || interviews.length > 0 || offer,
  );
  return applications.map((application) => ({
    ...application,
    tracker: telling.find(({ applicationId }) => applicationId === application.id),
  }));
}
