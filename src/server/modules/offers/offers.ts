import { randomUUID } from 'node:crypto';
import type { OfferStatus } from '../../../core/contract/hiring-vocabulary.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import { DAY_MS, DAY_SECONDS, endOfDay } from '../../../core/domain/calendar.js';
import { fillTemplate } from '../../../core/domain/decisions.js';
import { fullName } from '../../../core/domain/text.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { toJson } from '../../platform/database/json-column.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { invalid, notFound, Refusal } from '../../refusal.js';
import {
  announceChange,
  answerPresentVisit,
  applicantFrame,
  type ApplicationRow,
  approach,
  type Candidate,
  hire,
  keepActive,
  LINK_DAYS,
  lockApplication,
  longDay,
  mayFollow,
  mayReadOffers,
  readApplication,
  recordActivity,
  tellManagers,
  trackerUrl,
} from '../applications/index.js';
import { takeAttachments } from '../files/index.js';
import { type Employer, mayManage, readStagedJob, readSummary } from '../jobs/index.js';
import { queueWebhooks } from '../webhooks/index.js';
import type { OfferRow } from './tables.js';
import { offerRowsOf, statusOfOffer } from './views.js';

/** An offer without an expiry holds off the closing notice this long. */
const OPEN_DAYS = 30;
const MAX_REVISIONS = 20;

const ENDED: Record<Exclude<OfferStatus, 'open'>, string> = {
  accepted: 'This offer has been accepted.',
  declined: 'This offer has been declined.',
  withdrawn: 'This offer has been withdrawn.',
  replaced: 'A newer offer has replaced this one. Open it again to read that.',
  expired: 'This offer has expired.',
};

type OfferNews = 'sent' | 'accepted' | 'declined' | 'withdrawn';

async function announceOffer(
  tx: Context,
  application: ApplicationRow,
  { id, revision, status }: OfferRow,
  news: OfferNews,
  actorId: string | null,
): Promise<void> {
  await recordActivity(tx, application, `offer-${news}`, actorId);
  await queueWebhooks(tx, application.companyId, `offer.${news}`, {
    id,
    applicationId: application.id,
    jobId: application.jobId,
    revision,
    status,
  });
  announceChange(tx, application, true);
}

/** The terms stay behind the link, so that a forwarded or quoted mail does not carry them. */
async function mailOffer(
  tx: Context,
  application: ApplicationRow,
  offer: OfferRow,
  news: Exclude<OfferNews, 'declined'>,
): Promise<void> {
  const job = await readSummary(tx, application.jobId);
  const { offer: words, labelled } = mailLanguage(application.language).words;
  const { heading, text } = words[news === 'sent' && offer.revision > 1 ? 'revised' : news];
  const deadline =
    news === 'sent' && offer.expiresOn && words.answerBy(longDay(offer.expiresOn, application.language));
  await queueMail(tx, {
    ...(await applicantFrame(tx, application, job)),
    subject: labelled(heading, job.title),
    heading,
    paragraphs: [text(job.company.name, job.title), ...(deadline ? [deadline] : [])],
    action:
      news === 'withdrawn' ? undefined : { label: words.action, url: trackerUrl(tx, application, 'offer') },
    footnote: news === 'sent' ? words.keepLink : undefined,
  });
}

async function end(
  tx: Context,
  offer: OfferRow,
  changes: Pick<OfferRow, 'status'> & Partial<OfferRow>,
): Promise<OfferRow> {
  const ended = { ...offer, ...changes, endedAt: timestamp(tx) };
  await tx.db.updateTable('offers').set(ended).where('id', '=', offer.id).execute();
  return ended;
}

export function makeOffer(
  context: Context,
  employer: Employer,
  sent: ParsedInput<'createOffer'>,
): Promise<OfferRow> {
  const { applicationId, startsOn = null, expiresOn = null } = sent;
  return inTransaction(context, async (tx) => {
    const application = await approach(tx, employer, applicationId);
    const job = await readStagedJob(tx, application.jobId);
    const [latest] = await offerRowsOf(tx, [applicationId]);
    if (latest?.status === 'accepted')
      throw new Refusal('conflict', 'The last offer has been accepted meanwhile.');
    if (latest?.revision === MAX_REVISIONS)
      throw new Refusal('conflict', `An applicant can get at most ${MAX_REVISIONS} offers.`);
    const expiry = expiresOn && endOfDay(expiresOn, application.timeZone ?? job.timeZone ?? 'UTC');
    if (expiry && (expiry <= tx.now() || +expiry > +tx.now() + LINK_DAYS * DAY_MS))
      throw invalid({ expiresOn: `Choose a day within the next ${LINK_DAYS - 1} days.` });

    await takeAttachments(tx, employer, sent.fileIds, true);
    if (latest?.status === 'open') await end(tx, latest, { status: 'replaced' });
    const offer: OfferRow = {
      ...{
        id: randomUUID(),
        applicationId,
        authorId: employer.userId,
        revision: (latest?.revision ?? 0) + 1,
        status: 'open',
      },
      ...{
        salary: toJson(sent.salary ?? null),
        startsOn,
        expiresOn,
        expiresAt: expiry ? expiry.toISOString() : null,
      },
      ...{ createdAt: timestamp(tx), endedAt: null, typedName: null, reason: null },
      message: fillTemplate(sent.message, {
        firstName: application.firstName,
        job: job.title,
        company: job.companyName,
      }),
    };
    await tx.db.insertInto('offers').values(offer).execute();
    for (const [seq, fileId] of sent.fileIds.entries())
      await tx.db.insertInto('offerFiles').values({ offerId: offer.id, seq, fileId }).execute();

    await answerPresentVisit(tx, applicationId);
    await keepActive(tx, [applicationId], offer.expiresAt ?? timestamp(tx, OPEN_DAYS * DAY_SECONDS));
    await mailOffer(tx, application, offer, 'sent');
    await announceOffer(tx, application, offer, 'sent', employer.userId);
    return offer;
  });
}

async function lockOffer(
  tx: Context,
  id: string,
  may: (application: ApplicationRow) => Promise<boolean>,
): Promise<[OfferRow, ApplicationRow]> {
  const offers = tx.db.selectFrom('offers').selectAll().where('id', '=', id);
  const seen = await offers.executeTakeFirst();
  const application = seen && (await lockApplication(tx, seen.applicationId));
  if (!application || !(await may(application))) throw notFound('offer');
  return [await offers.executeTakeFirstOrThrow(), application];
}

export function answerOffer(
  context: Context,
  caller: Candidate,
  status: 'accepted' | 'declined',
  { id, name, reason }: ParsedInput<'declineOffer'>,
): Promise<OfferRow> {
  return inTransaction(context, async (tx) => {
    const [held, before] = await lockOffer(
      tx,
      id,
      async (application) => mayReadOffers(caller) && mayFollow(tx, caller, application),
    );
    const standing = statusOfOffer(tx, held);
    if (standing === status) return held;
    if (standing !== 'open') throw new Refusal('conflict', ENDED[standing]);
    // The rejection is not yet told, and may still be undone.
    if (status === 'accepted' && before.status === 'rejected')
      throw new Refusal('conflict', 'This offer cannot be accepted at present. Ask the company about it.');

    const offer = await end(tx, held, { status, typedName: name ?? null, reason: reason || null });
    const application = status === 'accepted' ? await hire(tx, before) : before;
    if (status === 'accepted') await mailOffer(tx, application, offer, status);
    const news = `${fullName(application)} ${status} your offer for ${(await readStagedJob(tx, application.jobId)).title}`;
    const next =
      status === 'accepted'
        ? 'If the job is now filled, you can close it there and answer everyone else in one step.'
        : reason && `They write: ${reason}`;
    await tellManagers(tx, application, {
      subject: news,
      heading: `Offer ${status}`,
      paragraphs: [`${news}.`, ...(next ? [next] : [])],
    });
    await announceOffer(tx, application, offer, status, null);
    return offer;
  });
}

async function withdrawAndTell(
  tx: Context,
  application: ApplicationRow,
  held: OfferRow,
  actorId: string | null,
): Promise<OfferRow> {
  const offer = await end(tx, held, { status: 'withdrawn' });
  if (statusOfOffer(tx, held) === 'open') await mailOffer(tx, application, offer, 'withdrawn');
  await announceOffer(tx, application, offer, 'withdrawn', actorId);
  return offer;
}

export function withdrawOffer(context: Context, employer: Employer, id: string): Promise<OfferRow> {
  return inTransaction(context, async (tx) => {
    const [held, application] = await lockOffer(
      tx,
      id,
      async (one) => !one.withdrawnAt && mayManage(tx, employer, one),
    );
    if (held.status === 'withdrawn') return held;
    if (held.status !== 'open') throw new Refusal('conflict', ENDED[held.status]);
    return withdrawAndTell(tx, application, held, employer.userId);
  });
}

/** Nobody would be left to hear an answer. Undecided applications have ended by now, but a hire may hold an offer too. */
export async function withdrawOffersOfCompany(tx: Context, companyId: string): Promise<void> {
  const open = await tx.db
    .selectFrom('offers')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .select('offers.id')
    .where('companyId', '=', companyId)
    .where('offers.status', '=', 'open')
    .orderBy('applicationId')
    .execute();
  for (const { id } of open) {
    const [held, application] = await lockOffer(tx, id, () => Promise.resolve(true));
    if (held.status === 'open') await withdrawAndTell(tx, application, held, null);
  }
}

/** The candidate has their own news of why the application ends. */
export async function withdrawOpenOffer(tx: Context, applicationId: string): Promise<void> {
  const [latest] = await offerRowsOf(tx, [applicationId]);
  if (latest?.status === 'open')
    await announceOffer(
      tx,
      await readApplication(tx, applicationId),
      await end(tx, latest, { status: 'withdrawn' }),
      'withdrawn',
      null,
    );
}
