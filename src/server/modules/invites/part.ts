import type { ModulePart } from '../../module-part.js';
import { invitesReceivedBy } from './personal-data.js';

export const invitesPart: ModulePart = {
  exports: { 'job-invites': { tables: ['invites'], read: invitesReceivedBy } },
  candidateExports: {
    invites: ({ db }, { companyId, userIds }) =>
      db
        .selectFrom('invites')
        .select(['jobId', 'status', 'message', 'createdAt'])
        .where('companyId', '=', companyId)
        .where('candidateId', 'in', userIds)
        .execute(),
  },
  onCandidateErasing: ({ db }, { companyId, userIds }) =>
    db.deleteFrom('invites').where('companyId', '=', companyId).where('candidateId', 'in', userIds).execute(),
};
