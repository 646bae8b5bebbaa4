import { randomUUID } from 'node:crypto';
import { MAX_NOTES } from '../../../../core/contract/hiring-vocabulary.js';
import type { ParsedInput } from '../../../../core/contract/route.js';
import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import { mentionedIn } from '../../../../core/domain/mentions.js';
import { type Context, inTransaction, timestamp } from '../../../context.js';
import { countOf } from '../../../platform/database/count.js';
import { toJson } from '../../../platform/database/json-column.js';
import { queueMail } from '../../../platform/mail/send-mail.js';
import { enqueue, type Task } from '../../../platform/outbox/task.js';
import { invalid, notFound, Refusal } from '../../../refusal.js';
import { audienceOf, type Employer, mayManage } from '../../jobs/index.js';
import { announceChange, lockApplication } from '../history.js';
import { mentionLetter } from '../letters.js';
import type { ApplicationRow } from '../tables.js';
import { nameOfColleague } from './colleagues.js';
import { companyView } from './company-views.js';

/** How long a deleted note can be restored. */
const RESTORE_SECONDS = 300;

export async function lockOwnApplicant(tx: Context, employer: Employer, id: string): Promise<ApplicationRow> {
  const application = await lockApplication(tx, id);
  if (!application || !(await mayManage(tx, employer, application))) throw notFound('application');
  if (application.withdrawnAt) throw new Refusal('conflict', 'This application has been withdrawn.');
  return application;
}

/** Changes a note or a rating. Colleagues are notified, and the seeker never is. */
function review(
  context: Context,
  employer: Employer,
  id: string,
  change: (tx: Context, application: ApplicationRow) => Promise<unknown>,
): Promise<Applicant> {
  return inTransaction(context, async (tx) => {
    const application = await lockOwnApplicant(tx, employer, id);
    if (application.userId === employer.userId)
      throw new Refusal('conflict', 'This is your own application. Only your colleagues can review it.');
    await change(tx, application);
    announceChange(tx, application, false);
    return companyView(tx, employer, await lockOwnApplicant(tx, employer, id));
  });
}

export async function insertNote(
  tx: Context,
  author: Employer,
  applicationId: string,
  text: string,
  mentions: string[] = [],
): Promise<void> {
  await tx.db
    .insertInto('applicationNotes')
    .values({
      id: randomUUID(),
      applicationId,
      authorId: author.userId,
      text,
      mentions: toJson(mentions),
      createdAt: timestamp(tx),
    })
    .execute();
}

export function addNote(
  context: Context,
  employer: Employer,
  { id, text, mentions = [] }: ParsedInput<'addApplicantNote'>,
): Promise<Applicant> {
  return review(context, employer, id, async (tx, application) => {
    const notes = tx.db
      .selectFrom('applicationNotes')
      .where('applicationId', '=', id)
      .where('deletedAt', 'is', null);
    if ((await countOf(notes)) >= MAX_NOTES)
      throw invalid({ text: `An application holds at most ${MAX_NOTES} notes. Delete one first.` });

    const readers = (await audienceOf(tx, application)).filter(({ userId }) => userId !== application.userId);
    if (!mentions.every((mentioned) => readers.some(({ userId }) => userId === mentioned)))
      throw invalid({ mentions: 'Only an admin or a manager of this job can be mentioned.' });
    const named = mentionedIn(text, readers);
    const told = readers.filter(
      (reader) =>
        reader.userId !== employer.userId && (mentions.includes(reader.userId) || named.includes(reader)),
    );

    await insertNote(
      tx,
      employer,
      id,
      text,
      told.map(({ userId }) => userId),
    );
    const author = await nameOfColleague(tx, employer.userId);
    for (const { email } of told) await queueMail(tx, mentionLetter(tx, email, application, author, text));
  });
}

export function setRejectionReason(
  context: Context,
  employer: Employer,
  { id, reason }: ParsedInput<'setRejectionReason'>,
): Promise<Applicant> {
  return review(context, employer, id, async (tx, { status }) => {
    if (status !== 'rejected') throw new Refusal('conflict', 'This applicant is no longer rejected.');
    await tx.db
      .updateTable('applications')
      .set({ rejectionReason: reason || null })
      .where('id', '=', id)
      .execute();
  });
}

export const eraseNoteTask: Task<{ noteId: string; deletedAt: string }> = {
  kind: 'erase-note',
  async run(context, { noteId, deletedAt }) {
    await context.db
      .deleteFrom('applicationNotes')
      .where((eb) => eb.and({ id: noteId, deletedAt }))
      .execute();
  },
};

async function markOwnNote(
  tx: Context,
  employer: Employer,
  { id, noteId }: ParsedInput<'deleteApplicantNote'>,
  deletedAt: string | null,
): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable('applicationNotes')
    .set({ deletedAt })
    .where((eb) => eb.and({ id: noteId, applicationId: id, authorId: employer.userId }))
    .executeTakeFirst();
  if (!numUpdatedRows) throw notFound('note of yours');
}

export function deleteNote(
  context: Context,
  employer: Employer,
  input: ParsedInput<'deleteApplicantNote'>,
): Promise<Applicant> {
  return review(context, employer, input.id, async (tx) => {
    const deletedAt = timestamp(tx);
    await markOwnNote(tx, employer, input, deletedAt);
    await enqueue(tx, eraseNoteTask, { noteId: input.noteId, deletedAt }, { delaySeconds: RESTORE_SECONDS });
  });
}

export function restoreNote(
  context: Context,
  employer: Employer,
  input: ParsedInput<'restoreApplicantNote'>,
): Promise<Applicant> {
  return review(context, employer, input.id, (tx) => markOwnNote(tx, employer, input, null));
}

export function rate(
  context: Context,
  employer: Employer,
  { id, stars }: ParsedInput<'rateApplicant'>,
): Promise<Applicant> {
  return review(context, employer, id, async (tx) => {
    await tx.db
      .deleteFrom('applicationRatings')
      .where('applicationId', '=', id)
      .where('authorId', '=', employer.userId)
      .execute();
    if (stars)
      await tx.db
        .insertInto('applicationRatings')
        .values({ applicationId: id, authorId: employer.userId, stars })
        .execute();
  });
}
