import { z } from 'zod';
import { UNFILED_REASONS } from '../hiring-vocabulary.js';
import type { CallSchemas } from '../route.js';
import { count, email, instant, nothing } from './common.js';

const settings = z.object({
  /** True where this server reads a mailbox, so that replies land in the chat and `replyTo` is not used. */
  areFiled: z.boolean(),
  replyTo: z.string().nullable(),
});

export const replyCalls = {
  getReplySettings: { summary: "Read where candidates' replies by mail go", input: nothing, reply: settings },
  saveReplySettings: {
    summary: "Choose the address to which candidates' replies go where the server reads no mailbox",
    input: z.object({ replyTo: email.nullable() }),
    reply: settings,
  },
  getMailbox: {
    summary: 'Read the state of the mailbox for replies. It is null where there is none.',
    input: nothing,
    reply: z.object({
      mailbox: z
        .object({
          readAt: instant.nullable(),
          failingSince: instant.nullable(),
          problem: z.string().nullable(),
          /** The mails of the last 30 days that were left in the mailbox. */
          unfiled: z.array(z.object({ reason: z.enum(UNFILED_REASONS), count })),
        })
        .nullable(),
    }),
  },
} satisfies Record<string, CallSchemas>;
