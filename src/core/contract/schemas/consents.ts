import type { CallSchemas } from '../route.js';

export const consentCalls = {} satisfies Record<string, CallSchemas>;
