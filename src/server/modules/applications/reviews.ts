import { randomUUID } from 'node:crypto';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { notFound, Refusal } from '../../refusal.js';
import { companyView } from './company-views.js';
import { announceChange, lockApplication } from './history.js';
import type { ApplicationRow } from './tables.js';

export interface Employer {
  userId: string;
  companyId: string;
}

export async function lockOwnApplicant(
  tx: Context,
  { companyId }: Employer,
  id: string,
): Promise<ApplicationRow> {
  const application = await lockApplication(tx, id);
  if (application?.companyId !== companyId) throw notFound('application');
  if (application.withdrawnAt) throw new Refusal('conflict', 'This application has been withdrawn.');
  return application;
}

/** Makes a change that colleagues hear of, and the seeker never does. */
function review(
  context: Context,
  employer: Employer,
  id: string,
  change: (tx: Context) => Promise<unknown>,
): Promise<Applicant> {
  return inTransaction(context, async (tx) => {
    const application = await lockOwnApplicant(tx, employer, id);
    if (application.userId === employer.userId)
      throw new Refusal('conflict', 'This is your own application. Only your colleagues can review it.');
    await change(tx);
    announceChange(tx, application, false);
    return companyView(tx, employer.userId, application);
  });
}

export function addNote(
  context: Context,
  employer: Employer,
  { id, text }: ParsedInput<'addApplicantNote'>,
): Promise<Applicant> {
  return review(context, employer, id, (tx) =>
    tx.db
      .insertInto('applicationNotes')
      .values({
        id: randomUUID(),
        applicationId: id,
        authorId: employer.userId,
        text,
        createdAt: timestamp(tx),
      })
      .execute(),
  );
}

export function deleteNote(
  context: Context,
  employer: Employer,
  { id, noteId }: ParsedInput<'deleteApplicantNote'>,
): Promise<Applicant> {
  return review(context, employer, id, async (tx) => {
    const { numDeletedRows } = await tx.db
      .deleteFrom('applicationNotes')
      .where('id', '=', noteId)
      .where('applicationId', '=', id)
      .where('authorId', '=', employer.userId)
      .executeTakeFirst();
    if (!numDeletedRows) throw notFound('note of yours');
  });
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
