import type { Generated } from 'kysely';
import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';
import type { CompanyHold } from '../../../core/contract/operator-vocabulary.js';
import type { CompanyRole, CompanySize } from '../../../core/contract/profile-vocabulary.js';

export interface CompanyTables {
  companies: {
    id: string;
    name: string;
    /** See `companyNameKey`. */
    nameKey: Generated<string>;
    logoFileId: string | null;
    coverFileId: string | null;
    color: string | null;
    website: string | null;
    description: string | null;
    size: CompanySize | null;
    country: string | null;
    privacyUrl: string | null;
    /** Where candidates' replies go while the server reads no mailbox. */
    replyTo: string | null;
    /** Why none of its jobs is shown. `settleCompanyHold` derives it. */
    jobsHold: CompanyHold | null;
    detailsVersion: Generated<number>;
    createdAt: string;
  };
  /** A person belongs to at most one company. */
  companyMembers: {
    userId: string;
    companyId: string;
    role: CompanyRole;
    access: Generated<MemberAccess>;
    /** It rises whenever the member loses a right, so that their open screens start afresh. */
    rightsVersion: Generated<number>;
    createdAt: string;
  };
  /** Only the companies that have enough applications to be measured by. */
  replyRates: { companyId: string; percent: number };
}
