import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import type { Invite, SentInvite } from '../../../core/contract/schemas/invites.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { Context } from '../../context.js';
import type { Tables } from '../../platform/database/schema.js';
import { nameOf } from '../accounts/index.js';
import type { InviteRow } from './tables.js';

export interface InviteDetails extends InviteRow {
  senderName: string | null;
  candidateName: string | null;
  hasApplied: SqlBool;
}

export function hasApplied(eb: ExpressionBuilder<Tables, 'invites'>): Expression<SqlBool> {
  return eb.exists(
    eb
      .selectFrom('applications')
      .select('applications.id')
      .whereRef('applications.jobId', '=', 'invites.jobId')
      .whereRef('applications.userId', '=', 'invites.candidateId')
      .where('applications.withdrawnAt', 'is', null)
      .where('applications.isSent', '=', 1),
  );
}

export function selectInvites(context: Context): SelectQueryBuilder<Tables, 'invites', InviteDetails> {
  return context.db
    .selectFrom('invites')
    .selectAll('invites')
    .select([nameOf('invites.senderId').as('senderName'), nameOf('invites.candidateId').as('candidateName')])
    .select((eb) => eb.parens(hasApplied(eb)).as('hasApplied'));
}

function sharedPart(row: InviteDetails): Omit<Invite, 'job' | 'isNew'> {
  const { id, jobId, candidateId, status, message, senderName, createdAt, updatedAt } = row;
  return { id, jobId, candidateId, status, message, senderName, createdAt, updatedAt };
}

export function seekerView(row: InviteDetails, job: JobSummary): Invite {
  return { ...sharedPart(row), job, isNew: row.seenAt === null };
}

export function companyView(row: InviteDetails): SentInvite {
  return { ...sharedPart(row), candidateName: row.candidateName ?? '', hasApplied: Boolean(row.hasApplied) };
}
