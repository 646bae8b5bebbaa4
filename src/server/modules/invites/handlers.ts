import type { inviteCalls } from '../../../core/contract/schemas/invites.js';
import type { Handlers } from '../../http/handler.js';

export const inviteHandlers: Handlers<keyof typeof inviteCalls> = {};
