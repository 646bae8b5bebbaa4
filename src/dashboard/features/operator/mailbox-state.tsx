import { type ReactElement, useCallback } from 'react';
import type { UnfiledReason } from '../../../core/contract/hiring-vocabulary.js';
import { getMailbox } from '../../../core/contract/routes/replies.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { muted } from '../../../ui/styles/text.js';
import { api } from '../../app/session.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { formatMoment } from '../../components/layout/list-entry.js';
import { Section } from '../../components/layout/page.js';

const REASONS: Record<UnfiledReason, string> = {
  'no-token': 'with no token in its address',
  'wrong-token': 'with a token that is forged, or of an erased application',
  blocked: 'for a chat that is blocked',
  'too-many': 'past the hourly limit of its application',
  'too-large': 'too large to read',
  unreadable: 'that could not be read',
};

/** Nothing where this server reads no replies. */
export function MailboxState(): ReactElement | null {
  const mailbox = useRequest(useCallback((signal) => api.call(getMailbox, {}, { signal }), [])).data?.mailbox;
  if (!mailbox) return null;
  const { readAt, failingSince, problem, unfiled } = mailbox;
  return (
    <Section
      title="Mailbox for replies"
      description={readAt ? `Last read ${formatMoment(readAt)}.` : 'It has not been read yet.'}
    >
      {failingSince && (
        <Notice tone="danger">
          It has failed since {formatMoment(failingSince)}: {problem} Replies wait there meanwhile.
        </Notice>
      )}
      {unfiled.length > 0 && (
        <div>
          <p>Left in the mailbox in the last 30 days:</p>
          <ul className={muted}>
            {unfiled.map(({ reason, count }) => (
              <li key={reason}>
                {counted(count, 'mail')} {REASONS[reason]}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Section>
  );
}
