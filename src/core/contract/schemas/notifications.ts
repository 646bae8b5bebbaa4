import type { CallSchemas } from '../route.js';

export const notificationCalls = {} satisfies Record<string, CallSchemas>;
