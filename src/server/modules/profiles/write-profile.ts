import type { ProfileFields } from '../../../core/contract/schemas/profile-fields.js';
import type { User } from '../../../core/contract/schemas/profiles.js';
import { distinctSkills } from '../../../core/domain/text.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { fromJson, type Json, toJson } from '../../platform/database/json-column.js';
import { lockAccount } from '../accounts/users.js';
import { requireOwnFiles } from '../files/file-links.js';
import { indexCandidate } from '../search/index-candidate.js';
import { setHiddenNames } from './hidden-companies.js';
import { mutedAfter } from './mail-preferences.js';
import { readUser } from './read-user.js';
import type { ProfileRow } from './tables.js';
import { addProject } from './write-projects.js';

/** Every write to a profile runs in here. */
export function changeProfile(
  context: Context,
  userId: string,
  change: (tx: Context, before: ProfileRow) => Promise<void>,
): Promise<User> {
  return inTransaction(context, async (tx) => {
    await lockAccount(tx, userId);
    const updatedAt = timestamp(tx);
    const before = await tx.db
      .insertInto('profiles')
      .values({ userId, updatedAt })
      .onConflict((conflict) => conflict.column('userId').doUpdateSet({ updatedAt }))
      .returningAll()
      .executeTakeFirstOrThrow();
    await change(tx, before);
    await indexCandidate(tx, userId);
    return readUser(tx, userId);
  });
}

function jsonIfGiven<Value>(value: Value | undefined): Json<Value> | undefined {
  return value === undefined ? undefined : toJson(value);
}

async function saveFields(
  tx: Context,
  { userId, mutedMail }: ProfileRow,
  fields: ProfileFields,
): Promise<void> {
  const { visibility, photoFileId, resumeFileId, phone, headline, summary, country, timeZone } = fields;
  if (photoFileId)
    await requireOwnFiles(tx, userId, { field: 'photoFileId', purpose: 'image', ids: [photoFileId] });
  if (resumeFileId)
    await requireOwnFiles(tx, userId, { field: 'resumeFileId', purpose: 'resume', ids: [resumeFileId] });
  await tx.db
    .updateTable('profiles')
    .set({ visibility, photoFileId, resumeFileId, phone, headline, summary, country, timeZone })
    .set({
      workingHours: jsonIfGiven(fields.workingHours),
      expectedPay: jsonIfGiven(fields.expectedPay),
      availability: jsonIfGiven(fields.availability),
      skills: jsonIfGiven(fields.skills && distinctSkills(fields.skills)),
      work: jsonIfGiven(fields.work),
      education: jsonIfGiven(fields.education),
      languages: jsonIfGiven(fields.languages),
      links: jsonIfGiven(fields.links),
      mutedMail: toJson(mutedAfter(fromJson(mutedMail), fields.mailPreferences ?? {})),
    })
    .where('userId', '=', userId)
    .execute();
}

async function saveAccountFields(
  tx: Context,
  userId: string,
  { firstName, lastName, prefersContract }: ProfileFields,
): Promise<void> {
  if ((firstName ?? lastName ?? prefersContract) === undefined) return;
  await tx.db
    .updateTable('users')
    .set({
      firstName,
      lastName,
      ...(prefersContract !== undefined && { prefersContract: prefersContract ? 1 : 0 }),
    })
    .where('id', '=', userId)
    .execute();
}

export function updateProfile(context: Context, userId: string, fields: ProfileFields): Promise<User> {
  return changeProfile(context, userId, async (tx, before) => {
    await saveAccountFields(tx, userId, fields);
    await saveFields(tx, before, fields);
    if (fields.hiddenFrom) await setHiddenNames(tx, userId, fields.hiddenFrom);
    for (const [index, project] of (fields.newProjects ?? []).entries())
      await addProject(tx, userId, project, `newProjects.${index}.`);
  });
}
