import type { CallSchemas } from '../route.js';

export const webhookCalls = {} satisfies Record<string, CallSchemas>;
