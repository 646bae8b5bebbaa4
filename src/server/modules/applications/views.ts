import type { Application } from '../../../core/contract/schemas/applications.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import { notFound } from '../../refusal.js';
import { maySiteRead } from '../consents/index.js';
import { findFiles, withLink } from '../files/index.js';
import { readSummaries } from '../jobs/index.js';
import { consentOf } from './applying/future-roles.js';
import { eventsOf } from './history.js';
import type { ApplicationRow, EventRow } from './tables.js';
import { utmOf } from './utm.js';

type Submitted = Omit<Application, 'job' | 'status' | 'history'>;

export function fileIdsOf({
  resumeFileId,
  furtherFileId,
}: Pick<ApplicationRow, 'resumeFileId' | 'furtherFileId'>): string[] {
  return [resumeFileId ?? [], furtherFileId ?? []].flat();
}

/** Loads the files of all rows at once, and returns what both sides see of each. */
export async function submittedParts(
  context: Context,
  rows: ApplicationRow[],
): Promise<(row: ApplicationRow) => Submitted> {
  const files = await findFiles(context, rows.flatMap(fileIdsOf));
  const siteId = context.reader?.siteId;
  for (const row of rows)
    for (const file of fileIdsOf(row).flatMap((id) => files.get(id) ?? []))
      if (siteId && !(await maySiteRead(context, { userId: row.userId, siteId }, file)))
        files.delete(file.id);
  return (row) => {
    const resume = files.get(row.resumeFileId ?? '');
    const further = files.get(row.furtherFileId ?? '');
    return {
      id: row.id,
      jobId: row.jobId,
      userId: row.userId,
      firstName: row.firstName,
      lastName: row.lastName,
      email: row.email,
      phone: row.phone,
      coverLetter: row.coverLetter,
      replyBy: row.replyBy,
      isReplyPromised: row.isReplyPromised === 1,
      isSent: row.isSent === 1,
      createdAt: row.createdAt,
      withdrawnAt: row.withdrawnAt,
      closedAt: row.closedAt,
      questions: fromJson(row.questions),
      answers: fromJson(row.answers),
      resume: resume ? withLink(context, resume) : null,
      furtherFile: further ? { ...withLink(context, further), label: row.furtherFileLabel ?? '' } : null,
      futureRoles: consentOf(row),
      utm: utmOf(row),
    };
  };
}

/** A site session learns that someone is on the shortlist, and nothing of the stages. */
function toldSteps(events: EventRow[], isForSite: boolean): Application['history'] {
  return events
    .flatMap(({ event, toldAt, message, stageName }) =>
      toldAt
        ? { event, at: toldAt, ...(message && { message }), ...(stageName && { stage: stageName }) }
        : [],
    )
    .filter(({ stage }, index, steps) => !isForSite || !stage || steps[index - 1]?.event !== 'shortlisted')
    .map((step) => (isForSite ? { ...step, stage: undefined } : step));
}

export async function seekerViews(context: Context, rows: ApplicationRow[]): Promise<Application[]> {
  const submitted = await submittedParts(context, rows);
  const events = await eventsOf(
    context,
    rows.map(({ id }) => id),
  );
  const jobs = await readSummaries(
    context,
    rows.map(({ jobId }) => jobId),
  );
  return rows.map((row) => {
    const job = jobs.get(row.jobId);
    if (!job) throw notFound('job');
    return {
      ...submitted(row),
      status: row.toldStatus,
      job: {
        id: job.id,
        slug: job.slug,
        title: job.title,
        companyId: job.company.id,
        companyName: job.companyName,
      },
      history: toldSteps(
        events.filter(({ applicationId }) => applicationId === row.id),
        Boolean(context.reader?.siteId),
      ),
    };
  });
}

export function only<View>([view]: View[]): View {
  if (!view) throw notFound('application');
  return view;
}

export async function seekerView(context: Context, row: ApplicationRow): Promise<Application> {
  return only(await seekerViews(context, [row]));
}
