import type { savedCalls } from '../../../core/contract/schemas/saved.js';
import type { Handlers } from '../../http/handler.js';

export const savedHandlers: Handlers<keyof typeof savedCalls> = {};
