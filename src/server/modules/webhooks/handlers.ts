import type { webhookCalls } from '../../../core/contract/schemas/webhooks.js';
import type { Handlers } from '../../http/handler.js';

export const webhookHandlers: Handlers<keyof typeof webhookCalls> = {};
