import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import type { Selectable, Updateable } from 'kysely';
import type { CalendarSettings } from '../../../core/contract/schemas/interviews.js';
import { DAY_MS } from '../../../core/domain/calendar.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import type { Period } from '../../../core/domain/slots.js';
import { announce, type Context, inTransaction, timestamp } from '../../context.js';
import { megabytes } from '../../http/errors.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';
import { setOf } from '../../platform/database/text-filter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import type { Task } from '../../platform/outbox/task.js';
import { fetchPublicUrl } from '../../platform/public-fetch.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { runWorker } from '../../platform/run-worker.js';
import { sign } from '../../platform/secret.js';
import { Refusal } from '../../refusal.js';
import { readAccount } from '../accounts/index.js';
import type { Viewer } from '../companies/index.js';
import { readUser } from '../profiles/index.js';
import type { BusyTask } from './busy-times.worker.js';
import type { InterviewTables } from './tables.js';

const MAX_CALENDAR_BYTES = 20 * 1024 * 1024;
const FETCH_MS = 10_000;
const EXPAND_MS = 20_000;
const FRESH_SECONDS = 300;
/** More than is offered, so that busy times still hold while the calendar can't be read. */
const KEPT_DAYS = 45;
const LINKINGS: RateLimit = { what: 'calendar addresses', max: 20, perSeconds: 3600 };

function unreadableCalendar(problem: string): Refusal {
  return new Refusal('invalid_input', problem, { url: problem });
}

async function* limited(response: Response): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MAX_CALENDAR_BYTES)
      throw unreadableCalendar(`The calendar is larger than ${megabytes(MAX_CALENDAR_BYTES)}.`);
    yield chunk;
  }
}

async function fetchCalendar(context: Context, url: string): Promise<string> {
  try {
    const response = await fetchPublicUrl(context, url, { signal: AbortSignal.timeout(FETCH_MS) });
    if (response.ok) return await textOf(Readable.from(limited(response)));
    await response.body?.cancel();
    throw unreadableCalendar(
      `The calendar's server answers with HTTP ${response.status}. Its address may have been changed.`,
    );
  } catch (error) {
    // Another error's words may hold the address.
    throw error instanceof Refusal ? error : unreadableCalendar("The calendar's server does not answer.");
  }
}

/** Rejects with a `Refusal` that names the cause. */
async function readBusyTimes(context: Context, userId: string, url: string): Promise<Period[]> {
  const now = context.now().getTime();
  const task: BusyTask = {
    text: await fetchCalendar(context, url),
    window: [now, now + KEPT_DAYS * DAY_MS],
    timeZone: (await readUser(context, userId)).timeZone ?? 'UTC',
  };
  return runWorker<Period[]>('busy-times', task, EXPAND_MS).catch(() => {
    throw unreadableCalendar(
      'This is not a calendar that can be read. Use its secret address in iCal format, which often ends in .ics.',
    );
  });
}

async function saveCalendar(
  context: Context,
  userId: string,
  changes: Updateable<InterviewTables['calendars']>,
): Promise<void> {
  await context.db
    .insertInto('calendars')
    .values({ ...changes, userId })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(changes))
    .execute();
}

export async function linkCalendar(context: Context, userId: string, url: string | null): Promise<void> {
  if (url) await spend(context, LINKINGS, userId);
  const busy = toJson(url ? await readBusyTimes(context, userId, url) : []);
  const readAt = url && timestamp(context);
  await saveCalendar(context, userId, { url, busy, readAt, triedAt: readAt, problem: null });
}

async function noteProblem(tx: Context, userId: string, url: string, problem: string): Promise<void> {
  const own = tx.db
    .updateTable('calendars')
    .set({ problem })
    .where('userId', '=', userId)
    .where('url', '=', url);
  const { numUpdatedRows: isNew } = await own.where('problem', 'is', null).executeTakeFirst();
  await own.execute();
  if (!isNew) return;
  announce(tx, 'user.updated', { userId });
  await queueMail(tx, {
    to: (await readAccount(tx, userId)).email,
    subject: 'Your calendar cannot be read',
    heading: 'Your calendar cannot be read',
    paragraphs: [
      problem,
      'We keep the busy times that we last read free. Candidates may book over anything newer.',
    ],
    action: { label: 'Check your calendar address', url: tx.publicUrl + EMPLOYER_PATHS.calendarSettings },
  });
}

/** Reads these people's calendars again, unless that was tried in the last minutes. Call it outside a transaction. */
export async function freshenCalendars(context: Context, userIds: string[]): Promise<void> {
  const linked = context.db
    .selectFrom('calendars')
    .select(['userId', 'url'])
    .where('userId', 'in', setOf(context.engine, userIds));
  const stale = await linked
    .where('triedAt', '<', timestamp(context, -FRESH_SECONDS))
    .$narrowType<{ url: string }>()
    .execute();
  await Promise.all(
    stale.map(async ({ userId, url }) => {
      const own = context.db.updateTable('calendars').where('userId', '=', userId).where('url', '=', url);
      const { numUpdatedRows } = await own
        .set({ triedAt: timestamp(context) })
        .where('triedAt', '<', timestamp(context, -FRESH_SECONDS))
        .executeTakeFirst();
      if (!numUpdatedRows) return;
      try {
        await own
          .set({
            busy: toJson(await readBusyTimes(context, userId, url)),
            readAt: timestamp(context),
            problem: null,
          })
          .execute();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await inTransaction(context, (tx) => noteProblem(tx, userId, url, error.message));
      }
    }),
  );
}

/** So that a member hears of a broken address before a candidate books. */
export const readCalendarsTask: Task = {
  kind: 'read-calendars',
  everySeconds: 6 * 3600,
  async run(context) {
    const linked = await context.db
      .selectFrom('calendars')
      .select('userId')
      .where('url', 'is not', null)
      .execute();
    for (const { userId } of linked) await freshenCalendars(context, [userId]);
  },
};

export async function busyPeriodsOf(context: Context, userIds: string[]): Promise<Period[]> {
  const rows = await context.db
    .selectFrom('calendars')
    .select('busy')
    .where('userId', 'in', setOf(context.engine, userIds))
    .execute();
  return rows.flatMap(({ busy }) => fromJson(busy));
}

function findCalendar(
  { db }: Context,
  userId: string,
): Promise<Selectable<InterviewTables['calendars']> | undefined> {
  return db.selectFrom('calendars').selectAll().where('userId', '=', userId).executeTakeFirst();
}

export async function feedSignatureOf(context: Context, { userId, companyId }: Viewer): Promise<string> {
  return sign(
    context.secret,
    'interview-feed',
    userId,
    companyId ?? '',
    (await findCalendar(context, userId))?.feedVersion ?? 0,
  );
}

export async function renewFeed(context: Context, userId: string): Promise<void> {
  await saveCalendar(context, userId, {
    feedVersion: ((await findCalendar(context, userId))?.feedVersion ?? 0) + 1,
  });
}

export async function linkedCalendarOf(
  context: Context,
  userId: string,
): Promise<CalendarSettings['linked']> {
  const { url, readAt = null, problem = null } = (await findCalendar(context, userId)) ?? {};
  return url ? { host: new URL(url).host, readAt, problem } : null;
}

export async function readCalendarSettings(context: Context, member: Viewer): Promise<CalendarSettings> {
  return {
    feedUrl: `${context.publicUrl}/calendars/${member.userId}/${await feedSignatureOf(context, member)}/interviews.ics`,
    linked: await linkedCalendarOf(context, member.userId),
  };
}

/** A calendar is read only for someone who can be booked. */
export async function unlinkCalendar({ db }: Context, userId: string): Promise<void> {
  await db
    .updateTable('calendars')
    .set({ url: null, busy: toJson([]), triedAt: null, readAt: null, problem: null })
    .where('userId', '=', userId)
    .execute();
}
