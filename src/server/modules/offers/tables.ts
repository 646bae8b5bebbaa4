import type { OfferStatus } from '../../../core/contract/hiring-vocabulary.js';
import type { Salary } from '../../../core/contract/schemas/job-fields.js';
import type { Json } from '../../platform/database/json-column.js';

export interface OfferTables {
  /** The database allows one open offer for each application. Every change holds that application's lock. */
  offers: {
    id: string;
    applicationId: string;
    authorId: string | null;
    revision: number;
    /** An open one counts as expired from `expiresAt`. */
    status: Exclude<OfferStatus, 'expired'>;
    salary: Json<Salary | null>;
    startsOn: string | null;
    expiresOn: string | null;
    expiresAt: string | null;
    createdAt: string;
    endedAt: string | null;
    typedName: string | null;
    reason: string | null;
    message: string;
  };
  offerFiles: { offerId: string; seq: number; fileId: string };
  offerTemplates: { companyId: string; message: string };
}

export type OfferRow = OfferTables['offers'];
