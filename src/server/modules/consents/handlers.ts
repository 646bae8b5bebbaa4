import type { consentCalls } from '../../../core/contract/schemas/consents.js';
import type { Handlers } from '../../http/handler.js';

export const consentHandlers: Handlers<keyof typeof consentCalls> = {};
