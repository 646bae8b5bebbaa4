import { z } from 'zod';
import { CODE_LENGTH, MAX_NAME_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { USER_TYPES } from '../vocabulary.js';
import { email, line, nothing, notice, text } from './common.js';
import { person, user } from './profiles.js';
import { siteKey } from './sites.js';

const token = text(2000);

const code = z
  .string()
  .overwrite((value) => value.replace(/\s/g, ''))
  .regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), `Enter the ${CODE_LENGTH} digits from the email.`);

const tokenPair = z.object({ accessToken: z.string(), refreshToken: z.string() });
const session = tokenPair.extend({ user: z.union([user, person]) });

export type TokenPair = z.infer<typeof tokenPair>;
export type Session = z.infer<typeof session>;

export const accountCalls = {
  sendLoginCode: {
    summary: 'Mail a sign-in code. A new address gets its account when the code is proved.',
    input: z.object({
      email,
      firstName: text(MAX_NAME_LENGTH).optional(),
      lastName: text(MAX_NAME_LENGTH).optional(),
      type: z.enum(USER_TYPES).optional(),
      companyName: line(MAX_NAME_LENGTH).optional(),
      siteKey: siteKey.optional(),
    }),
    reply: notice,
  },
  verifyLoginCode: {
    summary: 'Trade a mailed code for a session: a site session if the code was sent for a site',
    input: z.object({ email, code, siteKey: siteKey.optional() }),
    reply: session,
  },
  refreshSession: {
    summary: 'Trade a refresh token for a new pair of tokens',
    input: z.object({ refreshToken: token }),
    reply: tokenPair,
  },
  verifyAccessToken: {
    summary: 'Check an access token: 400 where it is no longer good',
    input: z.object({ token }),
    reply: notice,
  },
  verifyRefreshToken: {
    summary: 'Check a refresh token without using it: 400 where it is no longer good',
    input: z.object({ refreshToken: token }),
    reply: notice,
  },
  logOut: { summary: 'End this session', input: nothing, reply: notice },
} satisfies Record<string, CallSchemas>;
