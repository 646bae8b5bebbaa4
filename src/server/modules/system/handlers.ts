import { getCountryForTimezone } from 'countries-and-timezones';
import { sql } from 'kysely';
import type { systemCalls } from '../../../core/contract/schemas/system.js';
import type { Handlers } from '../../http/handler.js';
import { Refusal } from '../../refusal.js';
import { openApiDocument } from './openapi.js';

const DISPUTED_ZONES = ['Europe/Simferopol'];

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
  getZoneCountry({ input: { timeZone }, response }) {
    response.header('Cache-Control', 'public, max-age=86400').header('Vary', 'Origin');
    const country = DISPUTED_ZONES.includes(timeZone) ? null : getCountryForTimezone(timeZone);
    return Promise.resolve({ country: country?.id ?? null });
  },
  getOpenApi: () => Promise.resolve((document ??= openApiDocument())),
};
