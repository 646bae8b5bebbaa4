import type { FastifyInstance } from 'fastify';
import { DAY_SECONDS } from '../../../core/domain/calendar.js';
import { type Context, timestamp } from '../../context.js';
import { isSameSecret } from '../../platform/secret.js';
import { notFound } from '../../refusal.js';
import { isSuspended } from '../accounts/index.js';
import { viewerOf } from '../companies/index.js';
import { feedSignatureOf } from './calendars.js';
import { feedOf } from './icalendar.js';
import { bookedInterviewsOf } from './views.js';

const PAST_DAYS = 30;
const MAX_EVENTS = 1000;

export function registerInterviewFeeds(app: FastifyInstance, context: Context): void {
  app.get<{ Params: { userId: string; signature: string } }>(
    '/calendars/:userId/:signature/interviews.ics',
    async ({ params }, response) => {
      const member = /^[\da-f-]{36}$/.test(params.userId) ? await viewerOf(context, params.userId) : null;
      const isGood =
        member?.companyId &&
        isSameSecret(params.signature, await feedSignatureOf(context, member)) &&
        !(await isSuspended(context, member.userId));
      if (!isGood) throw notFound('calendar');
      const interviews = await bookedInterviewsOf(
        context,
        member,
        timestamp(context, -PAST_DAYS * DAY_SECONDS),
        MAX_EVENTS,
      );
      return response
        .type('text/calendar; charset=utf-8')
        .header('Cache-Control', 'no-store')
        .send(feedOf(context, interviews));
    },
  );
}
