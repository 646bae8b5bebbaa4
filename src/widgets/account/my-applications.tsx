import { useStore } from '@nanostores/react';
import { FileText } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import type { Application } from '../../core/contract/schemas/applications.js';
import { awaitsDecision } from '../../core/domain/decisions.js';
import { formatDay } from '../../core/messages/job-format.js';
import { focusOnce } from '../../ui/auth/focus-once.js';
import { inOwnWords } from '../../ui/messages/in-own-words.js';
import { useAllMessages } from '../../ui/messages/use-all-messages.js';
import { Badge } from '../../ui/primitives/badge.js';
import { Button } from '../../ui/primitives/button.js';
import { EmptyState } from '../../ui/primitives/empty-state.js';
import { ListView } from '../../ui/primitives/list-view.js';
import { Notice } from '../../ui/primitives/notice.js';
import { css, cx } from '../../ui/styles/css.js';
import { row, stack } from '../../ui/styles/layout.js';
import { caption } from '../../ui/styles/text.js';
import { space } from '../../ui/styles/tokens.js';
import { extra } from '../extra.js';
import { calmly, useWidget } from '../use-widget.js';
import { accountOf } from './account.js';
import { SignInButton } from './sign-in-button.js';

const ApplicationExtras = extra('ApplicationExtras');

const item = cx(
  stack(1),
  css({
    padding: space(3, 0),
    '& blockquote': { margin: 0, whiteSpace: 'pre-wrap' },
  }),
);

function ApplicationItem({ application }: { application: Application }): ReactElement {
  const language = useAllMessages();
  const { locale, t } = language;
  const { withdraw } = accountOf(useWidget().client);
  const [isAsking, setAsking] = useState(false);
  const [failure, setFailure] = useState('');
  const { job, closedAt, replyBy, history, tracker } = application;
  const status = closedAt ? 'closed' : application.status;
  const isUndecided = awaitsDecision(application);
  const message = history.at(-1)?.message;

  return (
    <li className={item} part="application">
      <div className={row(2, 'space-between')}>
        <strong dir="auto">{job.title}</strong>
        <Badge tone={status === 'shortlisted' || status === 'accepted' ? 'accent' : 'neutral'}>
          {t.statuses[status]}
        </Badge>
      </div>
      <div className={row(2, 'space-between')}>
        <p className={caption}>
          {isAsking
            ? t.withdrawQuestion
            : job.companyName +
              (isUndecided && !tracker && application.isReplyPromised
                ? ` · ${t.replyBy(formatDay(replyBy, locale))}`
                : '')}
        </p>
        {isUndecided && (
          <div className={row()}>
            {isAsking && (
              <Button isSmall ref={focusOnce} onClick={() => setAsking(false)}>
                {t.keep}
              </Button>
            )}
            <Button
              variant={isAsking ? 'error' : 'text'}
              isSmall
              onClick={() =>
                isAsking
                  ? void withdraw(application).catch((error: unknown) =>
                      setFailure(inOwnWords(error, language).message),
                    )
                  : setAsking(true)
              }
            >
              {t.withdraw}
            </Button>
          </div>
        )}
      </div>
      {message && <blockquote dir="auto">{message}</blockquote>}
      {(tracker ?? application.futureRoles) && <ApplicationExtras application={application} />}
      {failure && <Notice tone="danger">{failure}</Notice>}
    </li>
  );
}

/** The applications that were sent through this site. */
export function MyApplications(): ReactElement {
  const { t } = useAllMessages();
  const { applications, session } = accountOf(useWidget().client);
  const isSignedIn = useStore(session.$user) !== null;
  useEffect(() => void applications.reload(), [applications]);

  if (!isSignedIn) return <EmptyState icon={FileText} title={t.signInHint} action={<SignInButton />} />;
  return (
    <ListView
      store={applications}
      explain={(error) => calmly(error, t)}
      empty={
        <EmptyState icon={FileText} title={t.noApplications}>
          {t.noApplicationsHint}
        </EmptyState>
      }
    >
      {(application) => <ApplicationItem key={application.id} application={application} />}
    </ListView>
  );
}
