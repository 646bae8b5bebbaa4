import { z } from 'zod';
import type { CallSchemas } from '../route.js';
import { nothing } from './common.js';

export const systemCalls = {
  getHealth: {
    summary: 'Tell whether the server is ready: 503 where it cannot reach its database',
    input: nothing,
    reply: z.object({ status: z.literal('ok') }),
  },
  getOpenApi: { summary: 'Describe every call', input: nothing, reply: z.record(z.string(), z.unknown()) },
} satisfies Record<string, CallSchemas>;
