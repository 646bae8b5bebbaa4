import type { importCalls } from '../../../core/contract/schemas/imports.js';
import type { Handlers } from '../../http/handler.js';

export const importHandlers: Handlers<keyof typeof importCalls> = {};
