import type { pageCalls } from '../../../core/contract/schemas/pages.js';
import type { Handlers } from '../../http/handler.js';

export const pageHandlers: Handlers<keyof typeof pageCalls> = {};
