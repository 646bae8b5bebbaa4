import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { z } from 'zod';
import { openChannel } from './database/postgres-channel.js';
import type { BusEvents, EventBus } from './event-bus.js';

/** An event is a few ids, under 250 bytes, and a notification may have 8,000. */
const EVENTS_A_PARCEL = 30;
const MAX_WAITING_EVENTS = 20_000;
const BEAT_MS = 2000;
const BEATS_UNTIL_DEAD = 5;

/** Every process polls the outbox, so waking all of them for each row would only make them race. */
const STAYS_HERE: ReadonlySet<keyof BusEvents> = new Set(['outbox.queued', 'events.missed']);

/** Two releases run side by side during an upgrade, so this only ever gains fields. */
const parcelSchema = z.object({
  from: z.string(),
  /** Counts from 0. A gap tells of events that never went out. */
  seq: z.number(),
  events: z.array(z.tuple([z.string(), z.unknown()])),
  isLast: z.boolean(),
});
type Parcel = z.infer<typeof parcelSchema>;

function parseParcel(text: string): Parcel | undefined {
  try {
    return parcelSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * Joins a bus to those of all processes on one PostgreSQL database. Nothing is sent twice. Where events may have
 * been lost (a connection was away, or a process died between a commit and its event), `events.missed` says so.
 */
export async function shareEvents(local: EventBus, url: string, log: Logger): Promise<EventBus> {
  const self = randomUUID();
  const peers = new Map<string, { seq: number; silentBeats: number }>();
  let waiting: Parcel['events'] = [];
  let sending: Promise<void> | null = null;
  let seq = 0;

  function receive(text: string): void {
    const parcel = parseParcel(text);
    if (!parcel || parcel.from === self) return;
    const known = peers.get(parcel.from);
    if (parcel.isLast) peers.delete(parcel.from);
    else peers.set(parcel.from, { seq: parcel.seq, silentBeats: 0 });
    if (known && parcel.seq !== known.seq + 1) local.publish('events.missed', {});
    for (const [name, payload] of parcel.events) local.publish(name as keyof BusEvents, payload as never);
  }

  const channel = await openChannel(url, log, {
    onText: receive,
    onReconnected() {
      local.publish('events.missed', {});
      // The others may have taken this process for dead by now, and would not see the gap.
      waiting.push(['events.missed', {}]);
      sending ??= sendAll();
    },
  });

  async function sendParcel(isLast = false): Promise<void> {
    const events = waiting.splice(0, EVENTS_A_PARCEL);
    await channel.send(JSON.stringify({ from: self, seq: seq++, events, isLast } satisfies Parcel));
  }

  async function sendAll(): Promise<void> {
    do await sendParcel();
    while (waiting.length > 0);
    sending = null;
  }

  /** Also finds a connection that has died silently, as the send times out. */
  function beat(): void {
    sending ??= sendAll();
    const dead = [...peers].filter(([, peer]) => ++peer.silentBeats > BEATS_UNTIL_DEAD);
    for (const [id] of dead) peers.delete(id);
    if (dead.length > 0) local.publish('events.missed', {});
  }

  await sendParcel();
  const beating = setInterval(beat, BEAT_MS);

  return {
    subscribe: local.subscribe,
    publish(name, payload) {
      local.publish(name, payload);
      if (STAYS_HERE.has(name)) return;
      if (waiting.length >= MAX_WAITING_EVENTS) [waiting, seq] = [[], seq + 1];
      waiting.push([name, payload]);
      sending ??= sendAll();
    },
    async close() {
      clearInterval(beating);
      await sending;
      await sendParcel(true);
      await channel.close();
    },
  };
}
