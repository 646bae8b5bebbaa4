import type { companyCalls } from '../../../core/contract/schemas/companies.js';
import type { Handlers } from '../../http/handler.js';
import { readUser } from '../profiles/read-user.js';
import { createCompany } from './membership.js';

export const companyHandlers: Handlers<keyof typeof companyCalls> = {
  async createCompany({ context, input, caller }) {
    await createCompany(context, caller.userId, input.name);
    return { user: await readUser(context, caller.userId) };
  },
};
