import { randomUUID } from 'node:crypto';
import type { ParsedInput, Reply } from '../../../core/contract/route.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { SEEKER_PATHS } from '../../../core/domain/paths.js';
import { formatOutline } from '../../../core/messages/job-format.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { notFound, Refusal } from '../../refusal.js';
import { lockAccount, readAccount } from '../accounts/index.js';
import { languageOfSeeker } from '../applications/index.js';
import { recordOutreach } from '../billing/index.js';
import { blockingSides } from '../chat/index.js';
import { membershipOf } from '../companies/index.js';
import { type Employer, jobAddress, readOwnSummary } from '../jobs/index.js';
import { mayMemberSee, wantsMail } from '../profiles/index.js';
import { companyView, type InviteDetails, selectInvites } from './views.js';

const INVITES: RateLimit = { what: 'invites', max: 300, perSeconds: 3600 };

async function assertMayInvite(
  tx: Context,
  sender: Employer,
  job: JobSummary,
  candidateId: string,
): Promise<void> {
  const companyId = job.company.id;
  if ((await membershipOf(tx, candidateId))?.companyId === companyId)
    throw new Refusal('conflict', 'This person already belongs to your company.');
  if (!(await mayMemberSee(tx, sender, candidateId))) throw notFound('candidate');
  if (job.hold)
    throw new Refusal('job_closed', 'This job is not public now, so nobody can be invited to it.');
  if (!job.isOpen) throw new Refusal('job_closed', 'This job is closed. Open it again to invite people.');
  if ((await blockingSides(tx, companyId, candidateId)).length > 0)
    throw new Refusal('conflict', 'Your chat with this person is blocked, so they cannot be invited.');
}

async function mailInvite(tx: Context, invite: InviteDetails, job: JobSummary): Promise<void> {
  if (!(await wantsMail(tx, invite.candidateId, 'invites'))) return;
  const language = await languageOfSeeker(tx, invite.candidateId);
  const spoken = mailLanguage(language);
  const { invite: words, labelled, quoted } = spoken.words;
  const { name, logoUrl } = job.company;
  const heading = words.heading(name);
  const sender = invite.senderName ? words.sender(invite.senderName, name) : name;
  await queueMail(tx, {
    to: (await readAccount(tx, invite.candidateId)).email,
    language,
    company: { name, logoUrl },
    subject: labelled(heading, job.title),
    heading,
    paragraphs: [words.text(sender, job.title), ...(invite.message ? [quoted(invite.message)] : [])],
    items: [{ title: job.title, detail: formatOutline(job, spoken), url: await jobAddress(tx, job) }],
    action: { label: words.action, url: `${tx.publicUrl}${SEEKER_PATHS.applications}` },
    footnote: words.footnote,
  });
}

export function sendInvite(
  context: Context,
  sender: Employer,
  { jobId, candidateId, message }: ParsedInput<'createInvite'>,
): Promise<Reply<'createInvite'>> {
  const { companyId, userId: senderId } = sender;
  return inTransaction(context, async (tx) => {
    const job = await readOwnSummary(tx, sender, jobId);
    await lockAccount(tx, candidateId);
    const ofCandidate = selectInvites(tx).where('jobId', '=', jobId).where('candidateId', '=', candidateId);
    const earlier = await ofCandidate.executeTakeFirst();
    if (earlier) return { invite: companyView(earlier), isRepeat: true };

    await assertMayInvite(tx, sender, job, candidateId);
    await spend(tx, INVITES, companyId);
    const [id, now] = [randomUUID(), timestamp(tx)];
    await tx.db
      .insertInto('invites')
      .values({
        ...{ id, jobId, companyId, candidateId, senderId },
        status: 'pending',
        message: message || null,
        createdAt: now,
        updatedAt: now,
      })
      .execute();
    const invite = await ofCandidate.executeTakeFirstOrThrow();
    if (invite.hasApplied) throw new Refusal('conflict', 'This person has already applied for this job.');

    await recordOutreach(tx, companyId, 'invite');
    await mailInvite(tx, invite, job);
    tx.afterCommit(() =>
      tx.events.publish('invite.created', { inviteId: id, companyId, jobId, userId: candidateId }),
    );
    return { invite: companyView(invite) };
  });
}
