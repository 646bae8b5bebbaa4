import type { CandidateCard, Profile, User } from '../../../core/contract/schemas/profiles.js';
import type { Context } from '../../context.js';
import type { UserCaller } from '../../http/handler.js';
import { fromJson } from '../../platform/database/json-column.js';
import { notFound } from '../../refusal.js';
import { isOperator, isSuspended, readAccount } from '../accounts/index.js';
import { planOf } from '../billing/index.js';
import { membershipOf, readCompany } from '../companies/index.js';
import { findFile, withLink } from '../files/index.js';
import { readCandidateCards } from './candidate-cards.js';
import { hiddenNamesOf } from './hidden-companies.js';
import { preferencesOf } from './mail-preferences.js';
import { readProjects } from './read-projects.js';
import type { ProfileRow } from './tables.js';
import { mayMemberSee } from './visibility.js';

function findProfileRow(context: Context, userId: string): Promise<ProfileRow | undefined> {
  return context.db.selectFrom('profiles').selectAll().where('userId', '=', userId).executeTakeFirst();
}

async function isPublic(context: Context, row?: ProfileRow): Promise<boolean> {
  return row?.visibility === 'public' && !(await isSuspended(context, row.userId));
}

async function readCard(context: Context, userId: string): Promise<CandidateCard> {
  const card = (await readCandidateCards(context, [userId])).get(userId);
  if (!card) throw notFound('profile');
  return card;
}

async function openPart(
  context: Context,
  userId: string,
  row?: ProfileRow,
): Promise<Omit<Profile, 'company'>> {
  return {
    ...(await readCard(context, userId)),
    summary: row?.summary ?? null,
    work: row ? fromJson(row.work) : [],
    education: row ? fromJson(row.education) : [],
    languages: row ? fromJson(row.languages) : [],
    links: row ? fromJson(row.links) : [],
    projects: row ? await readProjects(context, row) : [],
  };
}

async function contactPart(
  context: Context,
  email: string,
  row?: ProfileRow,
): Promise<Pick<User, 'email' | 'phone' | 'resume'>> {
  const resume = row?.resumeFileId && (await findFile(context, row.resumeFileId));
  return { email, phone: row?.phone ?? null, resume: resume ? withLink(context, resume) : null };
}

/** An account with its profile and company, as its owner sees it. */
export async function readUser(context: Context, userId: string): Promise<User> {
  const { email, prefersContract } = await readAccount(context, userId);
  const membership = await membershipOf(context, userId);
  const row = await findProfileRow(context, userId);
  return {
    ...(await openPart(context, userId, row)),
    ...(await contactPart(context, email, row)),
    prefersContract,
    isOperator: await isOperator(context, userId),
    visibility: row?.visibility ?? 'private',
    hiddenFrom: row ? await hiddenNamesOf(context, userId) : [],
    mailPreferences: preferencesOf(row ? fromJson(row.mutedMail) : []),
    version: row?.version ?? 0,
    company: membership && {
      ...(await readCompany(context, membership.companyId)),
      role: membership.role,
      access: membership.access,
      rightsVersion: membership.rightsVersion,
      plan: await planOf(context, membership.companyId),
    },
  };
}

/** What a visitor or another account may see of a profile. */
export async function readProfile(
  context: Context,
  viewer: UserCaller | null,
  userId: string,
): Promise<Profile> {
  const row = await findProfileRow(context, userId);
  const maySee = (await isPublic(context, row)) || (viewer && (await mayMemberSee(context, viewer, userId)));
  if (!maySee) throw notFound('profile');

  const hasApplied = viewer && (await context.ask.hasSharedProfile(context, viewer, userId));
  const membership = await membershipOf(context, userId);
  return {
    ...(await openPart(context, userId, row)),
    ...(hasApplied && (await contactPart(context, (await readAccount(context, userId)).email, row))),
    company: membership && (await readCompany(context, membership.companyId)),
  };
}

export async function readPublicCard(context: Context, userId: string): Promise<CandidateCard> {
  if (!(await isPublic(context, await findProfileRow(context, userId)))) throw notFound('profile');
  return readCard(context, userId);
}
