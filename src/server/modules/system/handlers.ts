import { sql } from 'kysely';
import type { systemCalls } from '../../../core/contract/schemas/system.js';
import type { Handlers } from '../../http/handler.js';
import { Refusal } from '../../refusal.js';
import { openApiDocument } from './openapi.js';

let document: Record<string, unknown> | undefined;

export const systemHandlers: Handlers<keyof typeof systemCalls> = {
  async getHealth({ context }) {
    try {
      await sql`select 1`.execute(context.db);
    } catch {
      throw new Refusal('unavailable', 'The database cannot be reached.');
    }
    return { status: 'ok' };
  },
  getOpenApi: () => Promise.resolve((document ??= openApiDocument())),
};
