import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { BoardCard } from '../../../core/contract/schemas/pipeline.js';
import { awaitsDecision } from '../../../core/domain/decisions.js';
import { type Context, timestamp } from '../../context.js';
import { setOf } from '../../platform/database/text-filter.js';
import { nameOf } from '../accounts/index.js';
import type { ApplicationRow } from '../applications/index.js';
import { interviewsOf } from '../interviews/index.js';
import { readJobTeam } from '../jobs/index.js';
import { offerRowsOf, statusOfOffer } from '../offers/index.js';

type Next = BoardCard['next'];

/** Loads what is under way for these applications of one job, and returns who acts next on each. */
export async function nextSteps(
  context: Context,
  job: JobSummary,
  ids: string[],
): Promise<(application: Pick<ApplicationRow, 'id' | 'status' | 'closedAt'>) => Next> {
  const [interviews, offers] = [await interviewsOf(context, ids), await offerRowsOf(context, ids)];
  const owed = await context.db
    .selectFrom('scorecards')
    .select(['applicationId', 'dueAt', nameOf('scorecards.assessorId').as('name')])
    .where('applicationId', 'in', setOf(context.engine, ids))
    .where('submittedAt', 'is', null)
    .orderBy('dueAt')
    .execute();
  const managers = (await readJobTeam(context, job.company.id, job.id)).filter(
    ({ role }) => role === 'manager',
  );

  return (application) => {
    if (!awaitsDecision(application)) return null;
    const isOwn = ({ applicationId }: { applicationId: string }): boolean => applicationId === application.id;
    const offer = offers.find(isOwn);
    if (offer && statusOfOffer(context, offer) === 'open')
      return { step: 'answer-offer', names: [], at: offer.expiresAt };
    const own = interviews.filter(isOwn);
    if (own.some(({ status }) => status === 'asked')) return { step: 'book', names: [], at: null };
    const coming = own.find(
      ({ status, endsAt }) => status === 'booked' && (endsAt ?? '') > timestamp(context),
    );
    if (coming)
      return { step: 'interview', names: coming.interviewers.map(({ name }) => name), at: coming.startsAt };
    const cards = owed.filter(isOwn);
    if (cards[0])
      return {
        step: 'assess',
        names: [...new Set(cards.map(({ name }) => name || 'A colleague'))],
        at: cards[0].dueAt,
      };
    return { step: 'decide', names: managers.map(({ name }) => name), at: null };
  };
}
