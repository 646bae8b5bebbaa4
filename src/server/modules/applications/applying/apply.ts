import type { Reply } from '../../../../core/contract/route.js';
import type { Application } from '../../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { awaitsDecision } from '../../../../core/domain/decisions.js';
import { type Context, inTransaction } from '../../../context.js';
import { queueMail } from '../../../platform/mail/send-mail.js';
import { sign } from '../../../platform/secret.js';
import { Refusal } from '../../../refusal.js';
import { adoptContacts, lockAccount, readAccount } from '../../accounts/index.js';
import { membershipOf } from '../../companies/index.js';
import { completeAdded } from '../adding/adopting.js';
import { lockApplication, recordEvent } from '../history.js';
import { longDay, receiptLetter, repeatLetter } from '../letters.js';
import { queueResumeReading } from '../reviewing/resume-texts.js';
import type { ApplicationRow } from '../tables.js';
import { seekerView } from '../views.js';
import { noticeApplication } from './notices.js';
import { withdraw } from './own-applications.js';
import { draftApplication, type Seeker, type Submission } from './submission.js';

function assertTakesApplications(job: JobSummary): void {
  if (job.status === 'inactive' || job.hold)
    throw new Refusal('job_closed', 'This job is no longer active, so it takes no applications.');
  if (!job.isOpen && job.closesOn)
    throw new Refusal('job_closed', `This job closed on ${longDay(job.closesOn)}.`);
  if (job.applyUrl) throw new Refusal('apply_elsewhere', `This job takes applications at ${job.applyUrl}`);
}

/** Looks like a new application, so that a site learns nothing of one that was made elsewhere. */
async function plainReceipt(tx: Context, draft: ApplicationRow): Promise<Application> {
  const signature = sign(tx.secret, 'receipt', draft.userId, draft.jobId, draft.siteId ?? '');
  const hex = Buffer.from(signature, 'base64url').toString('hex');
  const id = hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-a$4-$5');
  return {
    ...(await seekerView(tx, { ...draft, id })),
    history: [{ event: 'applied', at: draft.createdAt }],
  };
}

/** `added` is the record that the company had made of this person, which then takes what they sent. */
async function submit(
  tx: Context,
  draft: ApplicationRow,
  job: JobSummary,
  added?: ApplicationRow,
): Promise<ApplicationRow> {
  if ((await membershipOf(tx, draft.userId))?.companyId === job.company.id) {
    throw new Refusal(
      'conflict',
      "This is your own company's job. To try it out, apply with another address.",
    );
  }
  const application = added ? await completeAdded(tx, added, draft) : draft;
  if (!added) {
    await tx.db.insertInto('applications').values(draft).execute();
    await recordEvent(tx, draft, { event: 'applied', actorId: draft.userId, isTold: true });
  }
  await queueMail(tx, await receiptLetter(tx, application, job));
  if (application.resumeFileId) await queueResumeReading(tx, application.resumeFileId, application.companyId);
  await noticeApplication(tx, application, job);
  return application;
}

/** The row is locked, so that the seeker can't replace an application while its decision is being mailed. */
async function mayReplace(tx: Context, id: string): Promise<boolean> {
  const held = await lockApplication(tx, id);
  if (!held || !awaitsDecision({ ...held, status: held.toldStatus })) return false;
  if ((await tx.ask.hasComingInterview(tx, id)) || (await tx.ask.hasOpenOffer(tx, id)))
    throw new Refusal(
      'conflict',
      'Your application is too far along to be replaced. Send the company what is new in a message.',
    );
  return true;
}

export function apply(
  context: Context,
  seeker: Seeker,
  job: JobSummary,
  sent: Submission,
): Promise<Reply<'createApplication'>> {
  return inTransaction(context, async (tx) => {
    await lockAccount(tx, seeker.userId);
    await adoptContacts(tx, seeker.userId, (await readAccount(tx, seeker.userId)).email);

    const earlier = await tx.db
      .selectFrom('applications')
      .selectAll()
      .where('userId', '=', seeker.userId)
      .where('jobId', '=', job.id)
      .execute();
    const maySee = ({ siteId }: ApplicationRow): boolean =>
      seeker.siteId === null || siteId === seeker.siteId;

    // A repeat is answered even after the job has closed or the application was withdrawn.
    const retried = earlier.find(({ clientId }) => clientId && clientId === sent.clientId);
    let live = earlier.find(({ withdrawnAt }) => !withdrawnAt);
    const held = !retried && live?.isSent === 0 ? await lockApplication(tx, live.id) : undefined;
    const added = held?.toldStatus === 'rejected' ? undefined : held;
    if (added) live = undefined;
    // If the new application is refused below, the transaction rolls this withdrawal back.
    if (!retried && live && live.id === sent.replaces && maySee(live) && (await mayReplace(tx, live.id))) {
      await withdraw(tx, seeker, live.id);
      live = undefined;
    }
    const repeated = retried ?? live;
    if (repeated && maySee(repeated)) {
      const isRepeat = repeated.clientId !== (sent.clientId ?? null);
      return { application: await seekerView(tx, repeated), ...(isRepeat && { isRepeat }) };
    }

    assertTakesApplications(job);
    const draft = await draftApplication(tx, seeker, job, sent);
    const standing = repeated ?? earlier.find(({ toldStatus }) => toldStatus === 'rejected');
    if (!standing) {
      const application = await submit(tx, draft, job, added);
      return {
        application: await (maySee(application) ? seekerView(tx, application) : plainReceipt(tx, draft)),
      };
    }
    if (maySee(standing))
      throw new Refusal(
        'conflict',
        'Your earlier application for this job was turned down, so you cannot apply again.',
      );
    await queueMail(tx, await repeatLetter(tx, { ...standing, language: draft.language }, job), {
      uniqueKey: `repeat:${standing.id}`,
    });
    return { application: await plainReceipt(tx, draft) };
  });
}
