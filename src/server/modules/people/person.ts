import type { Readable } from 'node:stream';
import type { FoundApplicant } from '../../../core/contract/schemas/people.js';
import { type Context, inTransaction } from '../../context.js';
import type { HeldCandidate } from '../../module-part.js';
import { Refusal } from '../../refusal.js';
import {
  type ApplicationRow,
  companyViews,
  eraseApplications,
  fileIdsOf,
  readSeenApplication,
  withJobNames,
  withResumeTexts,
} from '../applications/index.js';
import type { Viewer } from '../companies/index.js';
import { findFiles, removeUnusedFiles } from '../files/index.js';
import { type Employer, isSeenBy } from '../jobs/index.js';
import { archiveOf } from '../personal-data/index.js';
import { activitiesOf } from '../pipeline/index.js';

/** A person is known by their address and by their id, and either finds their other applications. */
function applicationsOfPerson(
  context: Context,
  viewer: Viewer,
  { email, userId }: Pick<ApplicationRow, 'email' | 'userId'>,
): Promise<ApplicationRow[]> {
  return context.db
    .selectFrom('applications')
    .selectAll()
    .where(isSeenBy(viewer, 'applications'))
    .where((eb) => eb('email', '=', email).or('userId', '=', userId))
    .orderBy('createdAt', 'desc')
    .execute();
}

async function viewsOfPerson(
  context: Context,
  viewer: Viewer,
  rows: ApplicationRow[],
): Promise<FoundApplicant[]> {
  return withJobNames(
    context,
    await companyViews(
      context,
      viewer,
      rows.filter(({ withdrawnAt }) => !withdrawnAt),
    ),
  );
}

export async function readPerson(context: Context, viewer: Viewer, id: string): Promise<FoundApplicant[]> {
  const rows = await applicationsOfPerson(context, viewer, await readSeenApplication(context, viewer, id));
  return withResumeTexts(context, await viewsOfPerson(context, viewer, rows));
}

/** Every module's records of the person, and the files that they name. */
async function gather(
  context: Context,
  admin: Employer,
  rows: ApplicationRow[],
): Promise<{ candidate: HeldCandidate; records: Record<string, unknown> }> {
  const applicationIds = rows.map(({ id }) => id);
  const candidate = {
    companyId: admin.companyId,
    userIds: [...new Set(rows.map(({ userId }) => userId))],
    applicationIds,
    fileIds: new Set(rows.flatMap(fileIdsOf)),
  };
  const records: Record<string, unknown> = {
    applications: await viewsOfPerson(context, admin, rows),
    activities: await activitiesOf(context, applicationIds),
  };
  for (const [name, read] of context.parts.flatMap(({ candidateExports = {} }) =>
    Object.entries(candidateExports),
  ))
    records[name] = await read(context, candidate);
  return { candidate, records };
}

/** Nobody reads or erases what their colleagues wrote about them this way. */
function unlessOwn(admin: Employer, rows: ApplicationRow[]): ApplicationRow[] {
  if (rows.some(({ userId }) => userId === admin.userId))
    throw new Refusal('conflict', 'These are your own records. Ask another admin.');
  return rows;
}

export async function recordsOfOther(
  context: Context,
  admin: Employer,
  id: string,
): Promise<ApplicationRow[]> {
  const seen = await readSeenApplication(context, admin, id);
  return unlessOwn(admin, await applicationsOfPerson(context, admin, seen));
}

/** What was withdrawn is closed to the company, and is in the person's own export. */
export async function archiveOfPerson(context: Context, admin: Employer, id: string): Promise<Readable> {
  const live = (await recordsOfOther(context, admin, id)).filter(({ withdrawnAt }) => !withdrawnAt);
  const { candidate, records } = await gather(context, admin, live);
  return archiveOf(context, records, [...(await findFiles(context, [...candidate.fileIds])).values()]);
}

/** A file that the person also uses elsewhere stays theirs. */
async function eraseRecords(tx: Context, admin: Employer, rows: ApplicationRow[]): Promise<void> {
  const { candidate } = await gather(tx, admin, rows);
  for (const part of tx.parts) await part.onCandidateErasing?.(tx, candidate);
  await eraseApplications(tx, candidate.applicationIds);
  await removeUnusedFiles(tx, [...candidate.fileIds]);
}

/** Returns how many live applications went. */
export function erasePerson(context: Context, admin: Employer, id: string): Promise<number> {
  return inTransaction(context, async (tx) => {
    const rows = await recordsOfOther(tx, admin, id);
    await eraseRecords(tx, admin, rows);
    return rows.filter(({ withdrawnAt }) => !withdrawnAt).length;
  });
}

/** Reaches someone who has withdrawn too, and so has no page. Returns how many applications went. */
export function eraseByAddress(context: Context, admin: Employer, email: string): Promise<number> {
  return inTransaction(context, async (tx) => {
    const rows = unlessOwn(admin, await applicationsOfPerson(tx, admin, { email, userId: '' }));
    if (rows.length > 0) await eraseRecords(tx, admin, rows);
    return rows.length;
  });
}
