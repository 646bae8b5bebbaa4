import { z } from 'zod';
import { MEMBER_ACCESS } from '../hiring-vocabulary.js';
import { MAX_NAME_LENGTH } from '../limits.js';
import { COMPANY_ROLES } from '../profile-vocabulary.js';
import type { CallSchemas } from '../route.js';
import { basedOn, byId, email, id, instant, line, nothing, text } from './common.js';
import { company, companyFields } from './company-fields.js';
import { oneUser, person } from './profiles.js';

const access = z.enum(MEMBER_ACCESS);

const team = z.object({
  members: z.array(person.extend({ role: z.enum(COMPANY_ROLES), access })),
  invitations: z.array(z.object({ id, email: z.string(), access, expiresAt: instant })),
});

const receivedInvitation = z.object({ id, company, expiresAt: instant });

export type Team = z.infer<typeof team>;
export type ReceivedInvitation = z.infer<typeof receivedInvitation>;

const receivedInvitations = z.object({ invitations: z.array(receivedInvitation) });

export const companyCalls = {
  createCompany: {
    summary: 'Start a company, which the caller then owns',
    input: z.object({ name: line(MAX_NAME_LENGTH) }),
    reply: oneUser,
  },
  getCompany: { summary: 'Read a company', input: byId, reply: z.object({ company }) },
  suggestCompanies: {
    summary: 'List up to ten names of companies that begin like the query',
    input: z.object({ query: text(MAX_NAME_LENGTH).default('') }),
    reply: z.object({ names: z.array(z.string()) }),
  },
  updateCompany: {
    summary: "Change one's company. A field left out stays as it is, and null clears it.",
    input: companyFields.extend(basedOn),
    reply: oneUser,
  },
  getTeam: { summary: "List the company's members and open invitations", input: nothing, reply: team },
  inviteColleague: {
    summary: 'Invite an address to join the company. A repeat mails it again. Only the owner invites admins.',
    input: z.object({ email, role: access.default('admin') }),
    reply: team,
  },
  cancelInvitation: {
    summary: "Cancel an invitation. Only the owner cancels an admin's.",
    input: byId,
    reply: team,
  },
  removeColleague: {
    summary: 'Remove a member, who keeps their account. Only the owner removes an admin.',
    input: z.object({ userId: id }),
    reply: team,
  },
  changeMemberRole: {
    summary: 'As the owner, make a member an admin, or limit them to the jobs whose team they are on',
    input: z.object({ userId: id, role: access }),
    reply: team,
  },
  handOverCompany: {
    summary: 'As the owner, make another member the owner',
    input: z.object({ userId: id }),
    reply: oneUser,
  },
  leaveCompany: { summary: 'Leave a company that one does not own', input: nothing, reply: oneUser },
  listReceivedInvitations: {
    summary: "List the companies that invite the caller's address to join them",
    input: nothing,
    reply: receivedInvitations,
  },
  acceptInvitation: {
    summary: 'Join a company that sent an invitation',
    input: byId,
    reply: oneUser,
  },
  declineInvitation: {
    summary: 'Decline to join a company',
    input: byId,
    reply: receivedInvitations,
  },
} satisfies Record<string, CallSchemas>;
