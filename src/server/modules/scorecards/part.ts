import type { ModulePart } from '../../module-part.js';
import { dropUnseenScorecards } from './asking.js';
import { allScorecardsOf } from './views.js';

export const scorecardsPart: ModulePart = {
  notExported: { scorecards: 'A scorecard belongs to the company.' },
  candidateExports: {
    async scorecards(context, { applicationIds }) {
      const applications = await context.db
        .selectFrom('applications')
        .select(['id', 'jobId'])
        .where('id', 'in', applicationIds)
        .execute();
      const cards = await Promise.all(
        applications.map((application) => allScorecardsOf(context, application)),
      );
      return cards.flat().filter(({ verdict }) => verdict);
    },
  },
  onRightLost: dropUnseenScorecards,
  async onAccountErasing(tx, { id }) {
    await tx.db
      .deleteFrom('scorecards')
      .where('assessorId', '=', id)
      .where('submittedAt', 'is', null)
      .execute();
  },
};
