import { z } from 'zod';
import { MAX_CRITERIA, MAX_TEAM_SIZE, RECOMMENDATIONS } from '../hiring-vocabulary.js';
import { MAX_MESSAGE_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { colleague } from './applications.js';
import { byId, id, instant, line, nothing, text } from './common.js';

const recommendation = z.enum(RECOMMENDATIONS);
/** From 1, poor, to 4, excellent. Null stands for "not assessed". */
const rating = z.object({ criterion: line(100), score: z.literal([1, 2, 3, 4]).nullable() });

export const scorecard = z.object({
  id,
  applicationId: id,
  assessor: colleague,
  /** Null where the candidate stood in no stage. */
  stage: z.object({ id, name: z.string() }).nullable(),
  dueAt: instant,
  submittedAt: instant.nullable(),
  isLate: z.boolean(),
  /** What is to be rated, while the scorecard is open. */
  criteria: z.array(z.string()),
  /** Null until it is submitted, and while the reader still owes their own for that stage. */
  verdict: z.object({ recommendation, ratings: z.array(rating), comment: z.string().nullable() }).nullable(),
});

const owedScorecard = scorecard.extend({ candidateName: z.string(), jobTitle: z.string() });

export type Rating = z.output<typeof rating>;
export type Scorecard = z.output<typeof scorecard>;
export type OwedScorecard = z.output<typeof owedScorecard>;

const ofApplication = z.object({ scorecards: z.array(scorecard) });

export const scorecardCalls = {
  askForScorecards: {
    summary:
      "Ask colleagues to assess an applicant in their present stage. One who is not on the job's team joins it as an interviewer.",
    input: z.object({
      applicationId: id,
      assessorIds: z.array(id).min(1, 'Choose at least one colleague.').max(MAX_TEAM_SIZE),
    }),
    reply: ofApplication,
  },
  listOwnScorecards: {
    summary: 'List the scorecards that the caller still owes, the most urgent first',
    input: nothing,
    reply: z.object({ scorecards: z.array(owedScorecard) }),
  },
  submitScorecard: {
    summary: "Submit one's scorecard, with a rating for each criterion. It cannot be changed afterwards.",
    input: byId.extend({
      recommendation: z.enum(RECOMMENDATIONS, 'Choose a recommendation.'),
      ratings: z.array(rating).max(MAX_CRITERIA).default([]),
      comment: text(MAX_MESSAGE_LENGTH).nullish(),
    }),
    reply: ofApplication,
  },
  cancelScorecard: {
    summary: 'Take back the request for a scorecard that is still open',
    input: byId,
    reply: ofApplication,
  },
} satisfies Record<string, CallSchemas>;
