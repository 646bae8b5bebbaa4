import { sql } from 'kysely';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { BoardCard, BoardColumn } from '../../../core/contract/schemas/pipeline.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { averageRating } from '../../../core/domain/applicant-filters.js';
import { awaitsDecision } from '../../../core/domain/decisions.js';
import { fullName } from '../../../core/domain/text.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import { type Context, timestamp } from '../../context.js';
import { setOf } from '../../platform/database/text-filter.js';
import {
  type ApplicationRow,
  seenApplications,
  sourceOfApplication,
  stagePromisesOf,
  withWords,
} from '../applications/index.js';
import type { Viewer } from '../companies/index.js';
import { type Employer, readOwnSummary, readStagedJob } from '../jobs/index.js';
import { siteNames } from '../sites/index.js';
import { nextSteps } from './next-steps.js';

const USUAL_DEPTH = 20;
const COLUMN = sql<string>`coalesce(stage_id, status)`;
const SINCE = sql<string>`coalesce(moved_at, created_at)`;

type CardRow = Pick<ApplicationRow, (typeof CARD_COLUMNS)[number]> & { since: string };

const CARD_COLUMNS = [
  'id',
  'firstName',
  'lastName',
  'email',
  'status',
  'stageId',
  'source',
  'utmSource',
  'siteId',
  'userId',
  'isAware',
  'isSent',
  'replyBy',
  'dueAt',
  'answeredAt',
  'closedAt',
] as const;

async function cardsOf(
  context: Context,
  viewer: Viewer,
  job: JobSummary,
  rows: CardRow[],
): Promise<BoardCard[]> {
  const ids = rows.map(({ id }) => id);
  const [nextOf, promises] = [await nextSteps(context, job, ids), await stagePromisesOf(context, ids)];
  const sites = await siteNames(context, [...new Set(rows.flatMap(({ siteId }) => siteId ?? []))]);
  const ratings = await context.db
    .selectFrom('applicationRatings')
    .select(['applicationId', 'stars'])
    .where('applicationId', 'in', setOf(context.engine, ids))
    .execute();

  return rows.map((row) => {
    const { id, status, stageId } = row;
    const open = [promises.get(id) ?? [], row.isSent && !row.answeredAt ? row : []].flat();
    const [promise] = awaitsDecision(row) ? open.sort((a, b) => a.dueAt.localeCompare(b.dueAt)) : [];
    const stars =
      row.userId === viewer.userId ? [] : ratings.filter(({ applicationId }) => applicationId === id);
    return {
      ...{
        id,
        status,
        stageId,
        name: fullName(row) || row.email,
        movedAt: row.since,
        isAware: row.isAware === 1,
      },
      source: sourceOfApplication(row, sites.find((site) => site.id === row.siteId)?.name),
      rating: averageRating({ ratings: stars }),
      promise: promise ? { replyBy: promise.replyBy, isOverdue: promise.dueAt <= timestamp(context) } : null,
      next: nextOf(row),
    };
  });
}

/** Each column lists only its first cards, so the board costs about the same however many have applied. */
export async function readStageBoard(
  context: Context,
  employer: Employer,
  { id, query, depths = {} }: ParsedInput<'getStageBoard'>,
): Promise<BoardColumn[]> {
  const job = await readOwnSummary(context, employer, id);
  const { stages } = await readStagedJob(context, id);
  const people = await withWords(
    context,
    employer,
    seenApplications(context, employer).where('jobId', '=', id),
    query,
  );
  const counts = await people
    .select((eb) => [COLUMN.as('key'), eb.fn.countAll<number>().as('count')])
    .groupBy('key')
    .execute();
  const countOfColumn = (key: string): number => counts.find((one) => one.key === key)?.count ?? 0;

  const ofStatus = (key: ApplicationStatus): Pick<BoardColumn, 'key' | 'name' | 'days'> => ({
    key,
    name: STATUS_NAMES[key],
    days: key === 'new' ? job.replyWithinDays : null,
  });
  const heads = [
    ofStatus('new'),
    ...(stages.length === 0 || countOfColumn('shortlisted') > 0 ? [ofStatus('shortlisted')] : []),
    ...stages.map(({ id: key, name, days }) => ({ key, name, days })),
    ofStatus('accepted'),
    ofStatus('rejected'),
  ];
  const rows: CardRow[] = [];
  for (const { key } of heads.filter((head) => countOfColumn(head.key) > 0)) {
    const inColumn = people.select([...CARD_COLUMNS, SINCE.as('since')]).where(COLUMN, '=', key);
    rows.push(
      ...(await inColumn
        .orderBy('since', key === 'accepted' || key === 'rejected' ? 'desc' : 'asc')
        .orderBy('id')
        .limit(depths[key] ?? USUAL_DEPTH)
        .execute()),
    );
  }
  const cards = await cardsOf(context, employer, job, rows);
  return heads.map((head) => ({
    ...head,
    count: countOfColumn(head.key),
    cards: cards.filter(({ stageId, status }) => (stageId ?? status) === head.key),
  }));
}
