import type { profileCalls } from '../../../core/contract/schemas/profiles.js';
import type { Handlers } from '../../http/handler.js';
import { notFound } from '../../refusal.js';
import { readUser } from './read-user.js';

export const profileHandlers: Handlers<keyof typeof profileCalls> = {
  async getUser({ context, input, caller }) {
    if (input.id !== caller.userId) throw notFound('profile');
    return { user: await readUser(context, input.id) };
  },
};
