import type { notificationCalls } from '../../../core/contract/schemas/notifications.js';
import type { Handlers } from '../../http/handler.js';

export const notificationHandlers: Handlers<keyof typeof notificationCalls> = {};
