import type { Context } from '../../context.js';
import type { BusEvents } from '../../platform/event-bus.js';
import { createPacer } from '../../platform/pacer.js';
import { close, send } from './connection.js';
import { eventReaders, type Relayed } from './event-data.js';
import type { Hub } from './hub.js';
import { type Addressed, listenersOf } from './listeners.js';

/** Passes the bus's events to the sockets of those whom they concern. Returns how to stop. */
export function startRelay(context: Context, hub: Hub): () => Promise<void> {
  const lanes = new Map<string, Promise<void>>();
  // SQLite answers at once, so without a pause the events of one large decision would let no request in.
  const pace = createPacer();

  async function deliver<Event extends Relayed>(event: Event, payload: BusEvents[Event]): Promise<void> {
    const userIds = await listenersOf(context, payload, (userId) => hub.ofUser(userId).length > 0);
    const connections = [...userIds].flatMap(hub.ofUser);
    if (connections.length === 0) return;

    const dataFor = await eventReaders[event](context, payload);
    for (const connection of connections) {
      const data = dataFor(connection.userId, connection.sessionId);
      if (data) send(connection.socket, event, data);
    }
  }

  /** One company's events keep their order, without holding up another's. */
  function relay<Event extends Relayed>(event: Event): () => void {
    return context.events.subscribe(event, (payload) => {
      if (hub.isEmpty()) return;
      const { companyId, userId }: Addressed = payload;
      const key = companyId ?? userId ?? '';
      const lane = (lanes.get(key) ?? Promise.resolve())
        .then(pace)
        .then(() => deliver(event, payload))
        .catch((error: unknown) => context.log.warn({ err: error, event }, 'An event was not delivered'))
        .finally(() => lanes.get(key) === lane && lanes.delete(key));
      lanes.set(key, lane);
    });
  }

  const subscriptions = [
    ...(Object.keys(eventReaders) as Relayed[]).map(relay),
    context.events.subscribe('session.ended', ({ sessionId }) => {
      for (const { socket } of hub.ofSession(sessionId)) close(socket, 'unauthenticated');
    }),
  ];

  return async () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    await Promise.all(lanes.values());
  };
}
