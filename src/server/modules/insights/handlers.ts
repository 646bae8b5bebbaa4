import type { insightCalls } from '../../../core/contract/schemas/insights.js';
import type { Handlers } from '../../http/handler.js';

export const insightHandlers: Handlers<keyof typeof insightCalls> = {};
