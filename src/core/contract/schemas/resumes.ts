import { z } from 'zod';
import type { CallSchemas } from '../route.js';
import { id, nothing } from './common.js';
import { projectFields, resumeFields } from './profile-fields.js';

/** What was read from a résumé. A field that was not found is left out. */
const resumeDraft = resumeFields.extend({ newProjects: z.array(projectFields).optional() });

export type ResumeDraft = z.output<typeof resumeDraft>;

export const resumeCalls = {
  readResume: {
    summary: 'Read an uploaded résumé or JSON Resume into fields for a profile update. Nothing is saved.',
    input: z.object({ fileId: id }),
    reply: z.object({
      format: z.enum(['document', 'json-resume']),
      draft: resumeDraft,
      /** The first address in a document. A profile has no use for it, but someone who adds a candidate has. */
      email: z.string().optional(),
      /** What was shortened or left out, and why. */
      warnings: z.array(z.string()),
      /** Guesses that the person should check, by their path in the draft, such as `headline` or `work.0`. */
      unsure: z.record(z.string(), z.string()).optional(),
    }),
  },
  exportJsonResume: {
    summary: "Read one's profile as a JSON Resume",
    input: nothing,
    reply: z.record(z.string(), z.unknown()),
  },
} satisfies Record<string, CallSchemas>;
