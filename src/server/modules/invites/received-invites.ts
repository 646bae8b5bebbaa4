import type { SelectQueryBuilder } from 'kysely';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { Invite, InviteStatus } from '../../../core/contract/schemas/invites.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { locked } from '../../platform/database/locking.js';
import { pageOf } from '../../platform/database/paging.js';
import type { Tables } from '../../platform/database/schema.js';
import { notFound, Refusal } from '../../refusal.js';
import { readSummaries, readSummary } from '../jobs/index.js';
import { hasApplied, type InviteDetails, seekerView, selectInvites } from './views.js';

function listedFor(context: Context, userId: string): SelectQueryBuilder<Tables, 'invites', InviteDetails> {
  return selectInvites(context)
    .where('candidateId', '=', userId)
    .where('status', '!=', 'accepted')
    .where((eb) => eb.not(hasApplied(eb)));
}

/** One that was followed by an application stays finished when that is withdrawn, and a rejection bars a new one. */
function toFinishFor(context: Context, userId: string): SelectQueryBuilder<Tables, 'invites', InviteDetails> {
  return selectInvites(context)
    .where('candidateId', '=', userId)
    .where('status', '=', 'accepted')
    .where((invite) =>
      invite.not(
        invite.exists(
          invite
            .selectFrom('applications')
            .select('applications.id')
            .whereRef('applications.jobId', '=', 'invites.jobId')
            .where('applications.userId', '=', userId)
            .where((eb) =>
              eb('applications.withdrawnAt', 'is', null)
                .or('applications.withdrawnAt', '>', eb.ref('invites.updatedAt'))
                .or('applications.toldStatus', '=', 'rejected'),
            ),
        ),
      ),
    );
}

export async function listReceivedInvites(
  context: Context,
  userId: string,
  input: ParsedInput<'listInvites'>,
): Promise<Reply<'listInvites'>> {
  const listed = (input.toFinish ? toFinishFor : listedFor)(context, userId);
  const { rows, ...page } = await pageOf(listed, 'invites', input);
  const jobs = await readSummaries(
    context,
    rows.map(({ jobId }) => jobId),
  );
  const invites = rows.flatMap((row) => {
    const job = jobs.get(row.jobId);
    return job ? seekerView(row, job) : [];
  });
  return { invites, ...page };
}

export function answerInvite(
  context: Context,
  userId: string,
  id: string,
  status: InviteStatus,
): Promise<Invite> {
  return inTransaction(context, async (tx) => {
    const own = selectInvites(tx).where('id', '=', id).where('candidateId', '=', userId);
    const invite = await locked(tx, own).executeTakeFirst();
    if (!invite) throw notFound('invite');
    const job = await readSummary(tx, invite.jobId);
    if (invite.status === status) return seekerView(invite, job);

    if (invite.status === 'accepted') throw new Refusal('conflict', 'You have already accepted this invite.');
    if (status === 'accepted' && invite.status === 'rejected')
      throw new Refusal('conflict', 'You rejected this invite. Take that back first.');
    if (status === 'accepted' && !job.isOpen)
      throw new Refusal('job_closed', 'This job has closed, so it takes no applications.');

    const changes = { status, updatedAt: timestamp(tx), seenAt: invite.seenAt ?? timestamp(tx) };
    await tx.db.updateTable('invites').set(changes).where('id', '=', id).execute();
    tx.afterCommit(() =>
      tx.events.publish('invite.updated', {
        inviteId: id,
        companyId: invite.companyId,
        jobId: invite.jobId,
        userId,
      }),
    );
    return seekerView({ ...invite, ...changes }, job);
  });
}

export async function countUnseenInvites(context: Context, userId: string): Promise<number> {
  const { count } = await listedFor(context, userId)
    .clearSelect()
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('seenAt', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}

/** Resolves with whether there was anything to mark. */
export async function markInvitesSeen(context: Context, userId: string): Promise<boolean> {
  const { numUpdatedRows } = await context.db
    .updateTable('invites')
    .set({ seenAt: timestamp(context) })
    .where('candidateId', '=', userId)
    .where('seenAt', 'is', null)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function hasInvited({ db }: Context, companyId: string, candidateId: string): Promise<boolean> {
  const invites = db
    .selectFrom('invites')
    .select('id')
    .where((eb) => eb.and({ companyId, candidateId }));
  return (await invites.limit(1).executeTakeFirst()) !== undefined;
}
