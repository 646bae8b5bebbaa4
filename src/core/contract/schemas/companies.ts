import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { line } from './common.js';
import { user } from './profiles.js';

export const companyCalls = {
  createCompany: {
    summary: 'Start a company, which the caller then owns',
    input: z.object({ name: line(MAX_NAME_LENGTH) }),
    reply: z.object({ user }),
  },
} satisfies Record<string, CallSchemas>;
