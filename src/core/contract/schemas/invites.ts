import type { CallSchemas } from '../route.js';

export const inviteCalls = {} satisfies Record<string, CallSchemas>;
