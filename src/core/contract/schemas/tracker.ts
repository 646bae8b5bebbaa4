import { z } from 'zod';
import { APPLICATION_STATUSES } from '../vocabulary.js';
import { day, id } from './common.js';
import { interview } from './interviews.js';
import { offer } from './offers.js';

/** Where a candidate stands, as far as they have been told. */
export const tracker = z.object({
  applicationId: id,
  jobTitle: z.string(),
  company: z.object({ name: z.string(), logoUrl: z.string().nullable() }),
  /** That of the mail to them. */
  language: z.string(),
  status: z.enum([...APPLICATION_STATUSES, 'closed']),
  steps: z.array(z.object({ name: z.string(), state: z.enum(['done', 'current', 'ahead']) })),
  /** The day by which they were promised to hear more. */
  answerBy: day.nullable(),
  interviews: z.array(interview),
  /** The latest. A site session, and a link that came with no offer, never get it. */
  offer: offer.optional(),
});

export type Tracker = z.output<typeof tracker>;
