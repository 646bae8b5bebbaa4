import type { Recommendation } from '../../../core/contract/hiring-vocabulary.js';
import type { Rating } from '../../../core/contract/schemas/scorecards.js';
import type { Json } from '../../platform/database/json-column.js';

export interface ScorecardTables {
  /** A row is also what lets an interviewer see the application. */
  scorecards: {
    id: string;
    applicationId: string;
    assessorId: string | null;
    /** Empty where the candidate stood in no stage. */
    stageId: string;
    stageName: string | null;
    askedAt: string;
    dueAt: string;
    submittedAt: string | null;
    recommendation: Recommendation | null;
    ratings: Json<Rating[]>;
    comment: string | null;
  };
}

export type ScorecardRow = ScorecardTables['scorecards'];
