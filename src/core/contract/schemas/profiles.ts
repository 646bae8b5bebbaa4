import { z } from 'zod';
import type { CallSchemas } from '../route.js';
import { PLANS, USER_TYPES, VISIBILITIES } from '../vocabulary.js';
import { id } from './common.js';

/** All that a site session may read about the person. */
export const person = z.object({ id, email: z.string(), firstName: z.string(), lastName: z.string() });

export const user = person.extend({
  type: z.enum(USER_TYPES),
  visibility: z.enum(VISIBILITIES),
  country: z.string().nullable(),
  timeZone: z.string().nullable(),
  headline: z.string().nullable(),
  skills: z.array(z.string()),
  projects: z.array(z.object({ id, title: z.string() })),
  company: z
    .object({ id, name: z.string(), plan: z.enum(PLANS), role: z.enum(['owner', 'member']) })
    .optional(),
});

export type Person = z.infer<typeof person>;
export type User = z.infer<typeof user>;

export const profileCalls = {
  getUser: { summary: 'Read a profile', input: z.object({ id }), reply: z.object({ user }) },
} satisfies Record<string, CallSchemas>;
