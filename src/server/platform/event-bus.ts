import type { Logger } from 'pino';
import type { ChatSide } from '../../core/contract/schemas/chat.js';

/** What one part of the server tells the others. Payloads hold ids only, so that they can cross processes. */
export interface BusEvents {
  'outbox.queued': Record<string, never>;
  /** Events of other processes may have been lost. Whatever relies on them must start afresh. */
  'events.missed': Record<string, never>;
  'session.ended': { sessionId: string };
  /** In these two, `userId` is null while the seeker may not know of it. */
  'application.created': { applicationId: string; companyId: string; jobId: string; userId: string | null };
  'application.updated': { applicationId: string; companyId: string; jobId: string; userId: string | null };
  'application.deleted': { applicationId: string; jobId: string; companyId: string };
  'invite.created': { inviteId: string; companyId: string; jobId: string; userId: string };
  'invite.updated': { inviteId: string; companyId: string; jobId: string; userId: string };
  'message.created': { messageId: string; companyId: string; jobId: string | null; userId: string };
  'message.read': { chatId: string; companyId: string; userId: string; side: ChatSide };
  /** Either id is null where that side is not to be told. */
  'chat.updated': { chatId: string; companyId: string | null; userId: string | null };
  'badges.updated': { userId: string };
  'plan.updated': { companyId: string };
  'user.updated': { userId: string };
  'company.updated': { companyId: string };
}

export interface EventBus {
  publish: <Name extends keyof BusEvents>(name: Name, payload: BusEvents[Name]) => void;
  subscribe: <Name extends keyof BusEvents>(
    name: Name,
    listener: (payload: BusEvents[Name]) => void,
  ) => () => void;
  /** Hands on what has been published, and stops. */
  close: () => Promise<void>;
}

/** Reaches this process only. */
export function createEventBus(log: Logger): EventBus {
  const listeners = new Map<string, Set<(payload: never) => void>>();
  return {
    publish(name, payload) {
      for (const listener of listeners.get(name) ?? []) {
        // The write is committed by now, so a listener's fault must not fail its request.
        try {
          listener(payload as never);
        } catch (error) {
          log.error({ err: error, event: name }, 'An event listener failed');
        }
      }
    },
    subscribe(name, listener) {
      const subscribed = listeners.get(name) ?? new Set();
      listeners.set(name, subscribed.add(listener));
      return () => subscribed.delete(listener);
    },
    close: () => Promise.resolve(),
  };
}
