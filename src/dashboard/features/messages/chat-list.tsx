import { MessageSquare, SearchX } from 'lucide';
import { type ReactElement, useCallback, useState } from 'react';
import { Link } from 'react-router';
import { MAX_QUERY_LENGTH } from '../../../core/contract/limits.js';
import type { Chat, ChatSide } from '../../../core/contract/schemas/chat.js';
import { EMPLOYER_PATHS, SEEKER_PATHS } from '../../../core/domain/paths.js';
import { CHAT_EVENTS, createChats, fetchChatCounts } from '../../../core/stores/chats.js';
import { Avatar } from '../../../ui/primitives/avatar.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { ListView } from '../../../ui/primitives/list-view.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { cx } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { caption, visuallyHidden } from '../../../ui/styles/text.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api, useUser } from '../../app/session.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { countBubble } from '../../components/layout/count-bubble.js';
import { useList } from '../../components/use-list.js';
import { otherSideOf } from './other-side.js';
import * as styles from './styles.js';
import { timeOrDay } from './times.js';

function previewOf({ lastMessage, side, hasBlocked, isBlocked }: Chat, userId: string): string {
  if (hasBlocked || isBlocked) return 'Blocked';
  if (!lastMessage) return 'No messages yet';
  if (lastMessage.side !== side) return lastMessage.text;
  return `${lastMessage.userId === userId ? 'You' : 'Your team'}: ${lastMessage.text}`;
}

function ChatRow({ chat, isOpen }: { chat: Chat; isOpen: boolean }): ReactElement {
  const user = useUser();
  const { name, pictureUrl, isCompany } = otherSideOf(chat);
  const isUnread = chat.unreadCount > 0;
  return (
    <li>
      <Link
        to={`?chat=${chat.id}`}
        className={styles.chatRow}
        aria-current={isOpen || undefined}
        data-unread={isUnread}
      >
        <Avatar name={name} url={pictureUrl} isSquare={isCompany} />
        <strong className={styles.oneLine}>{name}</strong>
        <time className={caption} dateTime={chat.updatedAt}>
          {timeOrDay(chat.updatedAt)}
        </time>
        <p className={cx(caption, styles.oneLine)}>{previewOf(chat, user.id)}</p>
        {isUnread && (
          <span className={countBubble}>
            {chat.unreadCount}
            <span className={visuallyHidden}> unread</span>
          </span>
        )}
      </Link>
    </li>
  );
}

function NoChats({ side }: { side: ChatSide }): ReactElement {
  const isLimited = useUser().company?.access === 'limited';
  const [to, label, text] =
    side === 'company'
      ? isLimited
        ? [
            EMPLOYER_PATHS.people,
            'See your people',
            'You can write to the applicants of the jobs that you manage.',
          ]
        : [EMPLOYER_PATHS.findCandidates, 'Find candidates', 'Write to an applicant, or to someone you find.']
      : [SEEKER_PATHS.applications, 'Your applications', 'You can write to any company that you applied to.'];
  return (
    <EmptyState icon={MessageSquare} title="No chats yet" action={<ButtonLink to={to}>{label}</ButtonLink>}>
      {text}
    </EmptyState>
  );
}

export function ChatList({ side, openId }: { side: ChatSide; openId: string | null }): ReactElement {
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  const chats = useList(createChats, { query });
  const { data: counts, reload: recount } = useRequest(
    useCallback((signal) => fetchChatCounts(api, signal), []),
  );
  useLiveRefresh(CHAT_EVENTS, () => {
    void chats.reload();
    recount();
  });

  return (
    <div>
      <div className={styles.listHead}>
        <div className={row(2, 'space-between')}>
          <h1>Messages</h1>
          {counts && counts.chats > 0 && (
            <p className={caption}>
              {counted(counts.chats, 'chat')} · {counts.sentMessages} sent
            </p>
          )}
        </div>
        <TextField
          type="search"
          label="Search chats by name"
          hidesLabel
          placeholder="Search by name"
          maxLength={MAX_QUERY_LENGTH}
          value={typed}
          onChange={setTyped}
        />
      </div>
      <nav className={styles.scrolling} aria-label="Chats">
        <ListView
          store={chats}
          empty={
            query ? <EmptyState icon={SearchX} title="No chat has that name" /> : <NoChats side={side} />
          }
        >
          {(chat) => <ChatRow key={chat.id} chat={chat} isOpen={chat.id === openId} />}
        </ListView>
      </nav>
    </div>
  );
}
