import type { accountCalls } from '../../../core/contract/schemas/accounts.js';
import type { Handlers } from '../../http/handler.js';
import { Refusal } from '../../refusal.js';
import { sendLoginCode, verifyLoginCode } from './login-codes.js';
import { callerOf, endSession, isRefreshTokenGood, rotateRefreshToken } from './sessions.js';

function tokenVerdict(isGood: boolean): { message: string } {
  if (!isGood) throw new Refusal('invalid_token', 'This token is no longer good.');
  return { message: 'The token is good.' };
}

export const accountHandlers: Handlers<keyof typeof accountCalls> = {
  async sendLoginCode({ context, input, client }) {
    await sendLoginCode(context, input, client);
    return { message: 'We sent a code to that address.' };
  },
  verifyLoginCode: ({ context, input, client }) => verifyLoginCode(context, input, client),
  refreshSession: ({ context, input, client }) =>
    rotateRefreshToken(context, input.refreshToken, client.origin),
  verifyAccessToken: async ({ context, input }) =>
    tokenVerdict((await callerOf(context, input.token)) !== null),
  verifyRefreshToken: async ({ context, input }) =>
    tokenVerdict(await isRefreshTokenGood(context, input.refreshToken)),
  async logOut({ context, caller }) {
    await endSession(context, caller.sessionId);
    return { message: 'You are signed out.' };
  },
};
