import type { Context } from '../../context.js';
import { maySeeApplication } from '../applications/index.js';
import { managesChat } from '../chat/index.js';
import { type Member, membersOf } from '../companies/index.js';
import { mayManage } from '../jobs/index.js';

/** Whom an event is for: some of a company's members, one person, or both. */
export interface Addressed {
  companyId?: string | null;
  userId?: string | null;
  jobId?: string | null;
  chatId?: string;
  applicationId?: string;
}

/** The members who may hear of it. Rights are read for each event, so that one who has lost them hears nothing more. */
async function membersFor(
  context: Context,
  companyId: string,
  { jobId, chatId, applicationId }: Addressed,
  isListening: (userId: string) => boolean,
): Promise<Member[]> {
  const members = (await membersOf(context, companyId)).filter(({ userId }) => isListening(userId));
  if (jobId === undefined && !chatId) return members;

  const allowed: Member[] = [];
  for (const member of members) {
    const mayHear =
      member.isAdmin ||
      (chatId
        ? await managesChat(context, member, chatId)
        : (await mayManage(context, member, { companyId, jobId: jobId ?? null })) ||
          (applicationId && (await maySeeApplication(context, member, applicationId))));
    if (mayHear) allowed.push(member);
  }
  return allowed;
}

export async function listenersOf(
  context: Context,
  event: Addressed,
  isListening: (userId: string) => boolean,
): Promise<Set<string>> {
  const members = event.companyId ? await membersFor(context, event.companyId, event, isListening) : [];
  return new Set([...members.map(({ userId }) => userId), ...(event.userId ? [event.userId] : [])]);
}
