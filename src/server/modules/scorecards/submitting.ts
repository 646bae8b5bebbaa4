import type { ParsedInput } from '../../../core/contract/route.js';
import type { Rating } from '../../../core/contract/schemas/scorecards.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { toJson } from '../../platform/database/json-column.js';
import { locked } from '../../platform/database/locking.js';
import { invalid, notFound, Refusal } from '../../refusal.js';
import { announceChange, readSeenApplication } from '../applications/index.js';
import { type Employer, readStagedJob } from '../jobs/index.js';
import { criteriaOf } from './views.js';

function ratingsFor(criteria: string[], sent: Rating[]): Rating[] {
  const unknown = sent.find(({ criterion }) => !criteria.includes(criterion));
  if (unknown)
    throw invalid({
      ratings: `“${unknown.criterion}” is not a criterion of this stage. The criteria may have changed.`,
    });
  return criteria.map((criterion, index) => {
    const rating = sent.find((one) => one.criterion === criterion);
    if (!rating)
      throw invalid({ [`ratings.${index}`]: `Rate “${criterion}”, or say that you did not assess it.` });
    return rating;
  });
}

/** It is final, as its author reads the others' next. Returns the application's id. */
export function submitScorecard(
  context: Context,
  assessor: Employer,
  { id, recommendation, ...sent }: ParsedInput<'submitScorecard'>,
): Promise<string> {
  return inTransaction(context, async (tx) => {
    const own = tx.db
      .selectFrom('scorecards')
      .selectAll()
      .where('id', '=', id)
      .where('assessorId', '=', assessor.userId);
    const card = await locked(tx, own).executeTakeFirst();
    if (!card) throw notFound('scorecard of yours');
    const application = await readSeenApplication(tx, assessor, card.applicationId);
    const comment = sent.comment || null;
    if (card.submittedAt) {
      const isSame =
        card.recommendation === recommendation &&
        card.comment === comment &&
        card.ratings === toJson(sent.ratings);
      if (isSame) return application.id;
      throw new Refusal('conflict', 'You have already submitted this scorecard, and it cannot be changed.');
    }

    const ratings = toJson(
      ratingsFor(criteriaOf(await readStagedJob(tx, application.jobId), card), sent.ratings),
    );
    await tx.db
      .updateTable('scorecards')
      .set({ recommendation, ratings, comment, submittedAt: timestamp(tx) })
      .where('id', '=', id)
      .execute();
    announceChange(tx, application, false);
    return application.id;
  });
}
