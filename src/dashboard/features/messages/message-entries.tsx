import { Flag } from 'lucide';
import { Fragment, type ReactElement } from 'react';
import { listMessages } from '../../../core/contract/routes/chat.js';
import type { Chat, Message } from '../../../core/contract/schemas/chat.js';
import type { StoredFile } from '../../../core/contract/schemas/files.js';
import type { UnsentMessage } from '../../../core/stores/message-queue.js';
import { Button } from '../../../ui/primitives/button.js';
import { row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { messageQueue } from '../../app/realtime.js';
import { api, useUser } from '../../app/session.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { FileLinks } from '../../components/controls/file-links.js';
import { ReportDialog } from '../../components/moderation/report-dialog.js';
import { otherSideOf } from './other-side.js';
import * as styles from './styles.js';
import { clockTime, dayName } from './times.js';

const GROUP_MS = 5 * 60_000;
/** Leaves out the punctuation that ends a sentence. */
const LINK = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?'")\]])/;

function Bubble({ text }: { text: string }): ReactElement {
  return (
    <p className={styles.bubble} dir="auto">
      {text.split(LINK).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <a key={index} href={part} target="_blank" rel="noopener noreferrer nofollow">
            {part}
          </a>
        ),
      )}
    </p>
  );
}

function Body({ message: { text, isWithheld } }: { message: Message }): ReactElement | null {
  if (isWithheld) return <p className={caption}>A message about a job that you do not manage</p>;
  return text ? <Bubble text={text} /> : null;
}

function Enclosures({ message: { chatId, seq, files, remark, bounce } }: { message: Message }): ReactElement {
  const reread = async (): Promise<StoredFile[] | undefined> =>
    (await api.call(listMessages, { chatId, afterSeq: seq - 1, limit: 1 })).messages[0]?.files;
  return (
    <>
      <FileLinks files={files} reread={reread} />
      {remark && <p className={caption}>{remark}</p>}
      {bounce && <p className={styles.refusal}>Its mail did not arrive: {bounce}</p>}
    </>
  );
}

interface SentEntriesProps {
  chat: Chat;
  messages: Message[];
  firstUnreadSeq: number | null;
}

export function SentEntries({ chat, messages, firstUnreadSeq }: SentEntriesProps): ReactElement[] {
  const user = useUser();
  const writerOf = ({ userId, side, senderName }: Message): string => {
    if (userId === user.id) return 'You';
    return senderName || (side === 'company' ? chat.company.name : otherSideOf(chat).name);
  };

  return messages.map((message, index) => {
    const { seq, side, userId, createdAt } = message;
    const previous = messages[index - 1];
    const isNewDay =
      !previous || new Date(previous.createdAt).toDateString() !== new Date(createdAt).toDateString();
    const isFirstUnread = seq === firstUnreadSeq;
    const startsGroup =
      isNewDay ||
      isFirstUnread ||
      previous.userId !== userId ||
      previous.isByMail !== message.isByMail ||
      Date.parse(createdAt) - Date.parse(previous.createdAt) > GROUP_MS;
    const isOwn = side === chat.side;
    return (
      <Fragment key={seq}>
        {(isNewDay || isFirstUnread) && (
          <li className={styles.divider} data-new={isFirstUnread}>
            {[isNewDay && dayName(createdAt), isFirstUnread && 'New messages'].filter(Boolean).join(' · ')}
          </li>
        )}
        <li className={styles.entry} data-own={isOwn}>
          {startsGroup && (
            <header>
              {writerOf(message)} · <time dateTime={createdAt}>{clockTime(createdAt)}</time>
              {message.isByMail && ' · by mail'}
            </header>
          )}
          {isOwn || !message.text ? (
            <Body message={message} />
          ) : (
            <div className={styles.received}>
              <Bubble text={message.text} />
              <DialogButton
                variant="circle"
                isSmall
                icon={Flag}
                label="Report this message"
                dialog={(close) => <ReportDialog kind="message" targetId={message.id} onClose={close} />}
              />
            </div>
          )}
          <Enclosures message={message} />
          {isOwn && index === messages.length - 1 && (
            <p className={caption}>{chat.otherReadSeq >= seq ? 'Read' : 'Sent'}</p>
          )}
        </li>
      </Fragment>
    );
  });
}

export function UnsentEntry({
  message,
  isOffline,
}: {
  message: UnsentMessage;
  isOffline: boolean;
}): ReactElement {
  const { clientId, text, files = [], refusal } = message;
  return (
    <li className={styles.entry} data-own data-unsent>
      {' '}
      <Bubble text={[text, ...files.map(({ name }) => name)].join('\n').trim()} />
      {refusal ? (
        <div className={row(1, 'end')}>
          <p className={styles.refusal} role="alert">
            Not sent. {refusal}
          </p>
          <Button variant="text" isSmall onClick={() => messageQueue.retry(clientId)}>
            Try again
          </Button>
          <Button variant="text" isSmall onClick={() => messageQueue.discard(clientId)}>
            Discard
          </Button>
        </div>
      ) : (
        <p className={caption}>{isOffline ? 'Waiting to be sent' : 'Sending…'}</p>
      )}
    </li>
  );
}
