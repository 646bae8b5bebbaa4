import type { CallSchemas } from '../route.js';

export const insightCalls = {} satisfies Record<string, CallSchemas>;
