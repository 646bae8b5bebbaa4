import type { Badges, notificationCalls } from '../../../core/contract/schemas/notifications.js';
import { aside, type Context } from '../../context.js';
import type { Handlers, UserCaller } from '../../http/handler.js';
import { countUnreadMessages } from '../chat/index.js';
import { countUnseenInvites, markInvitesSeen } from '../invites/index.js';
import { countUnseen, markSeen, unseenApplicants, unseenDecisions } from './unseen-applications.js';

async function badgesOf(context: Context, caller: UserCaller): Promise<Badges> {
  const { userId } = caller;
  return {
    applicants: await countUnseen(unseenApplicants(caller.companyId ? aside(context) : context, caller)),
    decisions: await countUnseen(unseenDecisions(context, userId)),
    invites: await countUnseenInvites(context, userId),
    messages: await countUnreadMessages(context, caller),
  };
}

export const notificationHandlers: Handlers<keyof typeof notificationCalls> = {
  getBadges: async ({ context, caller }) => ({ badges: await badgesOf(context, caller) }),
  async markApplicationsSeen({ context, input: { only, jobId }, caller }) {
    const { userId } = caller;
    const marked = [
      only !== 'decisions' && (await markSeen(context, unseenApplicants(context, caller), jobId)),
      only !== 'applicants' && (await markSeen(context, unseenDecisions(context, userId), jobId)),
    ];
    if (marked.includes(true)) context.events.publish('badges.updated', { userId });
    return { badges: await badgesOf(context, caller) };
  },
  async markInvitesSeen({ context, caller }) {
    const { userId } = caller;
    if (await markInvitesSeen(context, userId)) context.events.publish('badges.updated', { userId });
    return { badges: await badgesOf(context, caller) };
  },
};
