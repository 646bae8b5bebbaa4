import type { CallSchemas } from '../route.js';

export const importCalls = {} satisfies Record<string, CallSchemas>;
