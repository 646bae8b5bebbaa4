import type { CallSchemas } from '../route.js';

export const pageCalls = {} satisfies Record<string, CallSchemas>;
