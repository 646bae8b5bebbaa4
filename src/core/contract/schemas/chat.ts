import type { CallSchemas } from '../route.js';

export const chatCalls = {} satisfies Record<string, CallSchemas>;
