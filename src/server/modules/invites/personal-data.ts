import type { Invite } from '../../../core/contract/schemas/invites.js';
import type { Context } from '../../context.js';

interface ReceivedInvite extends Pick<Invite, 'status' | 'message' | 'createdAt'> {
  company: string;
  job: string;
}

export function invitesReceivedBy(context: Context, userId: string): Promise<ReceivedInvite[]> {
  return context.db
    .selectFrom('invites')
    .innerJoin('jobs', 'jobs.id', 'invites.jobId')
    .innerJoin('companies', 'companies.id', 'invites.companyId')
    .select(['companies.name as company', 'jobs.title as job'])
    .select(['invites.status', 'invites.message', 'invites.createdAt'])
    .where('candidateId', '=', userId)
    .orderBy('invites.createdAt')
    .execute();
}
