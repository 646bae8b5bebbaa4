import { randomUUID } from 'node:crypto';
import type { AddedAs } from '../../../../core/contract/hiring-vocabulary.js';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../../core/contract/limits.js';
import type { ParsedInput, Reply } from '../../../../core/contract/route.js';
import type { NewPerson } from '../../../../core/contract/schemas/people.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { toJson } from '../../../platform/database/json-column.js';
import { queueMail } from '../../../platform/mail/send-mail.js';
import { type RateLimit, spend } from '../../../platform/rate-counters.js';
import { invalid, notFound, Refusal } from '../../../refusal.js';
import { ensureContact, lockAccount } from '../../accounts/index.js';
import { membersOf } from '../../companies/index.js';
import { handOverFiles, isFreeUpload } from '../../files/index.js';
import { audienceOf, type Employer, readOwnSummary, readSummary, wanting } from '../../jobs/index.js';
import { UNTOUCHED } from '../applying/submission.js';
import { announceChange, recordEvent } from '../history.js';
import { referralLetter } from '../letters.js';
import { deadlinesIn } from '../promise/deadlines.js';
import { readSeenApplication } from '../reviewing/applicants.js';
import { nameOfColleague } from '../reviewing/colleagues.js';
import { companyView } from '../reviewing/company-views.js';
import { queueResumeReading } from '../reviewing/resume-texts.js';
import { insertNote } from '../reviewing/reviews.js';
import type { ApplicationRow } from '../tables.js';

const ADDITIONS: RateLimit = { what: 'people added', max: 500, perSeconds: 3600 };

const SOURCES: Record<AddedAs, string> = {
  added: 'Added by hand',
  referred: 'Referral',
  imported: 'Import',
  considered: 'Past applicant',
};

export interface Addition extends NewPerson {
  as: AddedAs;
  source?: string | null;
  createdAt?: string;
}

export interface Added {
  row: ApplicationRow;
  isRepeat: boolean;
}

export function sourceOfAddition({ as, source }: Pick<Addition, 'as' | 'source'>): string {
  return source || SOURCES[as];
}

/** The id by which the company already knows this address, or else a contact's. No stranger's account is looked up. */
async function personIdOf(tx: Context, companyId: string, person: NewPerson): Promise<string> {
  // Under a contact's id, a colleague would read what is written about them.
  const colleague = (await membersOf(tx, companyId)).find(({ email }) => email === person.email);
  if (colleague) return colleague.userId;
  const known = await tx.db
    .selectFrom('applications')
    .select('userId')
    .where('companyId', '=', companyId)
    .where('email', '=', person.email)
    .where('withdrawnAt', 'is', null)
    .orderBy('isSent', 'desc')
    .limit(1)
    .executeTakeFirst();
  return known?.userId ?? ensureContact(tx, companyId, person);
}

/** Adds a person to a job of the employer's company, unless they are there already. It sends no mail. */
export async function insertPerson(tx: Context, employer: Employer, addition: Addition): Promise<Added> {
  const { companyId } = employer;
  const { jobId, firstName, lastName, email, resumeFileId = null, createdAt = timestamp(tx) } = addition;
  const userId = await personIdOf(tx, companyId, addition);
  await lockAccount(tx, userId);
  const earlier = await tx.db
    .selectFrom('applications')
    .selectAll()
    .where('companyId', '=', companyId)
    .where('email', '=', email)
    .where('jobId', '=', jobId)
    .where('withdrawnAt', 'is', null)
    .executeTakeFirst();
  if (earlier) return { row: earlier, isRepeat: true };

  const row: ApplicationRow = {
    ...UNTOUCHED,
    ...{ id: randomUUID(), jobId, companyId, userId, firstName, lastName, email, resumeFileId, createdAt },
    ...{
      source: sourceOfAddition(addition),
      addedAs: addition.as,
      addedById: employer.userId,
      isSent: 0,
      isAware: 0,
    },
    ...{ siteId: null, sharesProfile: 0, clientId: null, utmSource: null, utm: toJson({}) },
    ...{
      phone: addition.phone || null,
      country: addition.country ?? null,
      timeZone: addition.timeZone ?? null,
      workingHours: toJson(null),
    },
    ...{
      language: addition.language ?? 'en',
      coverLetter: null,
      furtherFileId: null,
      furtherFileLabel: null,
    },
    ...{
      consentWording: null,
      consentGivenAt: null,
      consentEndsAt: null,
      consentWithdrawnAt: null,
      questions: toJson([]),
      answers: toJson({}),
    },
    ...{ ...deadlinesIn(tx, DEFAULT_REPLY_WITHIN_DAYS, null), isReplyPromised: 0, remindAt: null },
  };
  await tx.db.insertInto('applications').values(row).execute();
  await recordEvent(tx, row, { event: 'applied', actorId: employer.userId, isTold: false });
  if (addition.note) await insertNote(tx, employer, row.id, addition.note);
  if (resumeFileId) await queueResumeReading(tx, resumeFileId, companyId);
  return { row, isRepeat: false };
}

/** The résumé becomes its subject's, so that it is erased with them, and the uploader reads it only by their role. */
async function addWithUpload(tx: Context, employer: Employer, addition: Addition): Promise<Added> {
  await spend(tx, ADDITIONS, employer.userId);
  const { resumeFileId } = addition;
  const isFree = resumeFileId && (await isFreeUpload(tx, employer.userId, resumeFileId, ['resume']));
  const added = await insertPerson(tx, employer, { ...addition, resumeFileId: isFree ? resumeFileId : null });
  // A repeat names the file that the first try gave away.
  if (resumeFileId && !isFree && added.row.resumeFileId !== resumeFileId)
    throw invalid({ resumeFileId: 'This is not a résumé that you have just uploaded. Upload it again.' });
  if (isFree && !added.isRepeat) await handOverFiles(tx, 'id', resumeFileId, added.row.userId);
  return added;
}

async function replyTo(
  tx: Context,
  employer: Employer,
  { row, isRepeat }: Added,
): Promise<Reply<'addApplicant'>> {
  return { application: await companyView(tx, employer, row), ...(isRepeat && { isRepeat }) };
}

export function addPerson(
  context: Context,
  employer: Employer,
  person: ParsedInput<'addApplicant'>,
): Promise<Reply<'addApplicant'>> {
  return inTransaction(context, async (tx) => {
    await readOwnSummary(tx, employer, person.jobId);
    return replyTo(tx, employer, await addWithUpload(tx, employer, { ...person, as: 'added' }));
  });
}

/** The referrer may have no right to the job, so they learn nothing of whether the person was known. */
export function referPerson(context: Context, employer: Employer, person: NewPerson): Promise<void> {
  return inTransaction(context, async (tx) => {
    const job = await readSummary(tx, person.jobId);
    if (job.company.id !== employer.companyId || job.isDraft) throw notFound('job');
    if (!job.isOpen) throw new Refusal('job_closed', 'This job is closed, so it takes no referrals.');

    const { row, isRepeat } = await addWithUpload(tx, employer, { ...person, as: 'referred' });
    if (isRepeat && row.addedById === employer.userId) return;
    if (isRepeat) {
      await insertNote(
        tx,
        employer,
        row.id,
        `I would refer ${person.firstName} too. ${person.note ?? ''}`.trim(),
      );
      announceChange(tx, row, false);
    }
    const referrer = await nameOfColleague(tx, employer.userId);
    for (const { userId, email } of await wanting(tx, 'applicants', await audienceOf(tx, row)))
      if (userId !== employer.userId)
        await queueMail(tx, referralLetter(tx, email, row, job.title, referrer));
  });
}

export function considerPerson(
  context: Context,
  employer: Employer,
  { id, jobId }: ParsedInput<'considerApplicant'>,
): Promise<Reply<'addApplicant'>> {
  return inTransaction(context, async (tx) => {
    const { firstName, lastName, email, phone, country, timeZone, language, resumeFileId, isPartial } =
      await readSeenApplication(tx, employer, id);
    if (isPartial) throw notFound('application');
    await readOwnSummary(tx, employer, jobId);
    const person = { firstName, lastName, email, phone, country, timeZone, language, resumeFileId };
    return replyTo(tx, employer, await insertPerson(tx, employer, { ...person, jobId, as: 'considered' }));
  });
}
