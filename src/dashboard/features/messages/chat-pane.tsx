import { useStore } from '@nanostores/react';
import { ArrowDown, MessageSquare } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import { createConversation } from '../../../core/stores/conversation.js';
import { Button } from '../../../ui/primitives/button.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { Skeleton } from '../../../ui/primitives/load-states.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { muted } from '../../../ui/styles/text.js';
import { messageQueue, realtime } from '../../app/realtime.js';
import { api } from '../../app/session.js';
import { toastError } from '../../app/toasts.js';
import { ChatHeader } from './chat-header.js';
import { Composer } from './composer.js';
import { SentEntries, UnsentEntry } from './message-entries.js';
import { otherSideOf } from './other-side.js';
import * as styles from './styles.js';
import { UnavailableChat } from './unavailable-chat.js';
import { useIsOffline } from './use-is-offline.js';
import { useIsSeen } from './use-is-seen.js';

export function ChatPane({ chatId }: { chatId: string }): ReactElement {
  const [conversation] = useState(() => createConversation(api, chatId));
  const { chat, messages, firstUnreadSeq, olderStatus, error } = useStore(conversation.$state);
  const queued = useStore(messageQueue.$unsent);
  const isOffline = useIsOffline();
  const applicationId = useSearchParams()[0].get('about') ?? undefined;
  const log = useRef<HTMLDivElement>(null);
  const [isEndSeen, endRef] = useIsSeen();

  useEffect(() => conversation.follow(realtime), [conversation]);
  useEffect(() => messageQueue.$sent.listen((sent) => sent && conversation.receive(sent)), [conversation]);
  useEffect(() => {
    if (isEndSeen) void conversation.markRead();
  }, [conversation, isEndSeen, messages]);

  if (error)
    return (
      <UnavailableChat
        error={error}
        reason="It is gone, or belongs to another account."
        onRetry={conversation.sync}
      />
    );
  if (!chat) return <Skeleton />;

  const { name } = otherSideOf(chat);
  // The socket may bring a message before the reply to its request does.
  const arrived = new Set(messages.map(({ clientId }) => clientId));
  const unsent = queued.filter((message) => message.chatId === chatId && !arrived.has(message.clientId));
  const hasUnread = messages.some(({ seq, side }) => seq > chat.readSeq && side !== chat.side);
  const scrollToEnd = (): void => log.current?.scrollTo({ top: 0 });

  return (
    <>
      <ChatHeader chat={chat} onBlock={() => conversation.setBlocked(true)} />
      <div
        ref={log}
        className={cx(styles.scrolling, styles.log)}
        role="log"
        aria-label={`Messages with ${name}`}
        tabIndex={0}
      >
        <div>
          {(messages[0]?.seq ?? 1) > 1 && (
            <div className={styles.older}>
              <Button
                variant="text"
                isSmall
                isBusy={olderStatus === 'pending'}
                onClick={() => void conversation.loadOlder()}
              >
                {olderStatus === 'failed'
                  ? 'Earlier messages did not load. Try again'
                  : 'Show earlier messages'}
              </Button>
            </div>
          )}
          <ol className={styles.messages}>
            <SentEntries {...{ chat, messages, firstUnreadSeq }} />
            {unsent.map((message) => (
              <UnsentEntry key={message.clientId} message={message} isOffline={isOffline} />
            ))}
          </ol>
          <div ref={endRef} className={styles.end} />
        </div>
        {messages.length + unsent.length === 0 && (
          <div className={styles.centred}>
            <EmptyState icon={MessageSquare} title="No messages yet">
              {name} will see this chat once you write.
            </EmptyState>
          </div>
        )}
      </div>

      <div className={styles.foot}>
        {hasUnread && !isEndSeen && (
          <Button variant="primary" isSmall icon={ArrowDown} className={styles.jump} onClick={scrollToEnd}>
            New messages
          </Button>
        )}
        {isOffline && (
          <Notice tone="warning">Reconnecting. What you write is kept, and sent as soon as it can be.</Notice>
        )}
        {chat.hasBlocked ? (
          <div className={row(2, 'space-between')}>
            <p className={muted}>This chat is blocked, so neither side can write.</p>
            <Button onClick={() => void conversation.setBlocked(false).catch(toastError)}>Unblock</Button>
          </div>
        ) : chat.isBlocked ? (
          <Notice>{name} has blocked this chat, so you cannot write in it.</Notice>
        ) : (
          <Composer
            to={name}
            chatId={chatId}
            onSend={(text, files) => {
              messageQueue.send(chatId, text, { files, applicationId });
              scrollToEnd();
            }}
          />
        )}
      </div>
    </>
  );
}
