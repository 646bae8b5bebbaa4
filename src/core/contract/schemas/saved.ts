import type { CallSchemas } from '../route.js';

export const savedCalls = {} satisfies Record<string, CallSchemas>;
