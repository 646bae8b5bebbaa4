import type { Json } from '../../platform/database/json-column.js';
import type { SignUp } from './users.js';

export interface AccountTables {
  /** A row exists only for an address whose mailbox has been proved. */
  users: {
    id: string;
    email: string;
    firstName: string;
    lastName: string;
    prefersContract: 0 | 1;
    createdAt: string;
  };
  /** With a site and an origin, a site session. */
  sessions: {
    id: string;
    userId: string;
    siteId: string | null;
    origin: string | null;
    /** That of the newest refresh token. */
    generation: number;
    idleSeconds: number;
    userAgent: string | null;
    /** When its holder last typed a code to prove the mailbox again. */
    provedAt: string | null;
    createdAt: string;
    lastUsedAt: string;
    expiresAt: string;
  };
  refreshTokens: { hash: string; sessionId: string; generation: number };
  loginCodes: {
    email: string;
    hash: string;
    siteId: string | null;
    origin: string | null;
    signUp: Json<SignUp>;
    guesses: number;
    expiresAt: string;
  };
}
