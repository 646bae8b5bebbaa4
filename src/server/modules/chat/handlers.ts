import type { chatCalls } from '../../../core/contract/schemas/chat.js';
import type { Handlers } from '../../http/handler.js';

export const chatHandlers: Handlers<keyof typeof chatCalls> = {};
