import type { companyCalls } from '../../../core/contract/schemas/companies.js';
import { announce } from '../../context.js';
import type { Handlers } from '../../http/handler.js';
import { notFound } from '../../refusal.js';
import { readUser } from '../profiles/index.js';
import {
  acceptInvitation,
  cancelInvitation,
  changeAccess,
  declineInvitation,
  handOverCompany,
  inviteColleague,
  leaveCompany,
  readTeam,
  receivedInvitations,
  removeColleague,
} from '../team/index.js';
import { createCompany } from './membership.js';
import { isOwnerSuspended, readCompany, suggestCompanies } from './read-company.js';
import { updateCompany } from './update-company.js';

export const companyHandlers: Handlers<keyof typeof companyCalls> = {
  async createCompany({ context, input, caller }) {
    await createCompany(context, caller.userId, input.name);
    return { user: await readUser(context, caller.userId) };
  },
  async getCompany({ context, input }) {
    if (await isOwnerSuspended(context, input.id)) throw notFound('company');
    return { company: await readCompany(context, input.id) };
  },
  suggestCompanies: async ({ context, input }) => ({ names: await suggestCompanies(context, input.query) }),
  async updateCompany({ context, input, caller }) {
    await updateCompany(context, caller, input);
    return { user: await readUser(context, caller.userId) };
  },
  getTeam: ({ context, caller }) => readTeam(context, caller.companyId),
  async inviteColleague({ context, input, caller }) {
    await inviteColleague(context, caller.userId, input.email, input.role);
    announce(context, 'company.updated', { companyId: caller.companyId });
    return readTeam(context, caller.companyId);
  },
  async cancelInvitation({ context, input, caller }) {
    await cancelInvitation(context, caller.userId, input.id);
    announce(context, 'company.updated', { companyId: caller.companyId });
    return readTeam(context, caller.companyId);
  },
  async removeColleague({ context, input, caller }) {
    await removeColleague(context, caller.userId, input.userId);
    return readTeam(context, caller.companyId);
  },
  async changeMemberRole({ context, input, caller }) {
    await changeAccess(context, caller.userId, input.userId, input.role);
    return readTeam(context, caller.companyId);
  },

  async handOverCompany({ context, input, caller }) {
    await handOverCompany(context, caller.userId, input.userId);
    return { user: await readUser(context, caller.userId) };
  },
  async leaveCompany({ context, caller }) {
    await leaveCompany(context, caller.userId);
    return { user: await readUser(context, caller.userId) };
  },
  listReceivedInvitations: async ({ context, caller }) => ({
    invitations: await receivedInvitations(context, caller.userId),
  }),
  async acceptInvitation({ context, input, caller }) {
    await acceptInvitation(context, caller.userId, input.id);
    return { user: await readUser(context, caller.userId) };
  },
  async declineInvitation({ context, input, caller }) {
    await declineInvitation(context, caller.userId, input.id);
    return { invitations: await receivedInvitations(context, caller.userId) };
  },
};
