import type { SocketEvent, SocketEvents } from '../../../core/contract/socket.js';
import type { Context } from '../../context.js';
import type { BusEvents } from '../../platform/event-bus.js';
import { attachmentsOf, messageView, selectMessages } from '../chat/index.js';

export type Relayed = Exclude<SocketEvent, 'ready' | 'pong'>;

/** What one listener is sent: nothing where the thing has been deleted since. */
type DataFor<Data> = (listenerId: string, sessionId: string) => Data | undefined;

type EventReaders = {
  [Event in Relayed]: (
    context: Context,
    payload: BusEvents[Event],
  ) => DataFor<SocketEvents[Event]> | Promise<DataFor<SocketEvents[Event]>>;
};

const readApplication: EventReaders['application.updated'] = async (context, payload) => {
  const row = await context.db
    .selectFrom('applications')
    .select(['id', 'jobId', 'userId', 'status', 'toldStatus'])
    .where('id', '=', payload.applicationId)
    .executeTakeFirst();
  return (listenerId) => {
    if (!row) return undefined;
    const { toldStatus, ...application } = row;
    if (listenerId !== row.userId) return application;
    return payload.userId ? { ...application, status: toldStatus } : undefined;
  };
};

const readInvite: EventReaders['invite.updated'] = async (context, { inviteId }) => {
  const invite = await context.db
    .selectFrom('invites')
    .select(['id', 'jobId', 'candidateId as userId', 'status'])
    .where('id', '=', inviteId)
    .executeTakeFirst();
  return () => invite;
};

const nameCompany: EventReaders['company.updated'] =
  (_context, { companyId }) =>
  () => ({ companyId });

/** The bus carries ids, so each event's data is read here. */
export const eventReaders: EventReaders = {
  'application.created': readApplication,
  'application.updated': readApplication,
  'application.deleted':
    (_context, { applicationId, jobId }) =>
    () => ({ id: applicationId, jobId }),
  'invite.created': readInvite,
  'invite.updated': readInvite,
  async 'message.created'(context, { messageId }) {
    const message = await selectMessages(context).where('id', '=', messageId).executeTakeFirst();
    const files = await attachmentsOf(context, [messageId]);
    return (listenerId, sessionId) =>
      message && messageView({ ...context, reader: { id: sessionId } }, listenerId, message, files);
  },
  async 'message.read'(context, { chatId, side }) {
    const mark = await context.db
      .selectFrom('chatSides')
      .select(['chatId', 'side', 'readSeq as seq'])
      .where((eb) => eb.and({ chatId, side }))
      .executeTakeFirst();
    return () => mark;
  },
  'chat.updated':
    (_context, { chatId }) =>
    () => ({ chatId }),
  'badges.updated': () => () => ({}),
  'user.updated': () => () => ({}),
  'plan.updated': nameCompany,
  'company.updated': nameCompany,
};
