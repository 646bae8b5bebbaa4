import { z } from 'zod';
import { OFFER_STATUSES } from '../hiring-vocabulary.js';
import { MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { byId, count, day, id, instant, line, nothing, text } from './common.js';
import { attachmentIds, file } from './files.js';
import { salary } from './job-fields.js';

export const offer = z.object({
  id,
  applicationId: id,
  /** Counts from 1 within its application. */
  revision: count,
  status: z.enum(OFFER_STATUSES),
  message: z.string(),
  salary: salary.nullable(),
  startsOn: day.nullable(),
  /** It can be accepted through this day, in the candidate's time zone. */
  expiresOn: day.nullable(),
  files: z.array(file),
  createdAt: instant,
  /** When it was answered, withdrawn or replaced. */
  endedAt: instant.nullable(),
  /** What the candidate typed as their name with their answer. */
  typedName: z.string().nullable(),
  /** Why they declined, where they said. */
  reason: z.string().nullable(),
});

export type Offer = z.output<typeof offer>;

const oneOffer = z.object({ offer });
const template = z.object({ message: z.string() });
const name = line(2 * MAX_NAME_LENGTH).optional();

export const offerCalls = {
  createOffer: {
    summary: 'Make an offer, which is mailed at once. It replaces one that is still open.',
    input: z.object({
      applicationId: id,
      /** `{firstName}`, `{job}` and `{company}` are filled in. */
      message: text(MAX_MESSAGE_LENGTH).min(1, 'Write the offer.'),
      salary: salary.nullish(),
      startsOn: day.nullish(),
      expiresOn: day.nullish(),
      fileIds: attachmentIds,
    }),
    reply: oneOffer,
  },
  acceptOffer: {
    summary: 'Accept the latest offer, which makes a hire',
    input: byId.extend({ name }),
    reply: oneOffer,
  },
  declineOffer: {
    summary: 'Decline the latest offer',
    input: byId.extend({ name, reason: text(1000).nullish() }),
    reply: oneOffer,
  },
  withdrawOffer: { summary: 'Withdraw an open offer. The candidate is told.', input: byId, reply: oneOffer },
  getOfferTemplate: { summary: 'Read the text with which offers start', input: nothing, reply: template },
  saveOfferTemplate: {
    summary: 'Set the text with which offers start. Empty text removes it.',
    input: z.object({ message: text(MAX_MESSAGE_LENGTH) }),
    reply: template,
  },
} satisfies Record<string, CallSchemas>;
