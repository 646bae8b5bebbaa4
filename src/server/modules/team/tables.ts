import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';

export interface TeamTables {
  /** It needs no token: whoever has an account with this address has proved its mailbox. */
  colleagueInvitations: {
    id: string;
    companyId: string;
    email: string;
    access: MemberAccess;
    createdAt: string;
    expiresAt: string;
  };
}
