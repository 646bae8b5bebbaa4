import { CalendarClock } from 'lucide';
import { type ReactElement, useState } from 'react';
import { withdrawApplication } from '../../../core/contract/routes/applications.js';
import type { Application } from '../../../core/contract/schemas/applications.js';
import { SEEKER_PATHS } from '../../../core/domain/paths.js';
import { formatDay } from '../../../core/messages/job-format.js';
import { ConsentLine } from '../../../ui/extras/consent-line.js';
import { Button } from '../../../ui/primitives/button.js';
import { Dialog } from '../../../ui/primitives/dialog.js';
import { Icon } from '../../../ui/primitives/icon.js';
import { css } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { muted } from '../../../ui/styles/text.js';
import { color } from '../../../ui/styles/tokens.js';
import { api } from '../../app/session.js';
import { toast } from '../../app/toasts.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { ApplicationStatus } from '../../components/hiring/application-status.js';
import { ApplicationHistory } from './application-history.js';
import { Entry } from './entry.js';
import { InLanguage, OwnTracker } from './own-tracker.js';
import { WhatWasSent } from './what-was-sent.js';

const late = css({ color: color.warning });

/** The promised day has ended in every time zone by then. */
const LAST_MIDNIGHT = 'T23:59:59-12:00';

function ReplyDay({ replyBy }: Pick<Application, 'replyBy'>): ReactElement {
  const [isLate] = useState(() => Date.parse(replyBy + LAST_MIDNIGHT) < Date.now());
  return (
    <p className={isLate ? late : muted}>
      <Icon of={CalendarClock} /> {isLate ? 'A reply was due by' : 'Expect a reply by'}{' '}
      {formatDay(replyBy, 'en')}
    </p>
  );
}

export interface ApplicationEntryProps {
  application: Application;
  onWithdrawn: () => void;
  onChange: (application: Application) => void;
  /** Fetches it again: after a change, or because the link to its résumé is short-lived. */
  onInspect: () => void;
}

export function ApplicationEntry({
  application,
  onWithdrawn,
  onChange,
  onInspect,
}: ApplicationEntryProps): ReactElement {
  const { id, job, status, closedAt, history, replyBy, tracker, isSent } = application;
  const [dialog, setDialog] = useState<'sent' | 'withdraw' | null>(null);
  const close = (): void => setDialog(null);

  async function withdraw(): Promise<void> {
    await api.call(withdrawApplication, { id });
    onWithdrawn();
    toast.success('Your application is withdrawn.');
  }

  return (
    <Entry job={job} outline={job.companyName} badge={<ApplicationStatus application={application} />}>
      <ApplicationHistory history={history} />
      {!isSent && (
        <p className={muted}>
          {job.companyName} added you to this job. You can still apply for it yourself, or withdraw.
        </p>
      )}
      {tracker && (
        <InLanguage code={tracker.language}>
          <OwnTracker tracker={tracker} api={api} onChange={onInspect} />
        </InLanguage>
      )}
      {status === 'new' && !closedAt && !tracker && application.isReplyPromised && (
        <ReplyDay replyBy={replyBy} />
      )}
      <ConsentLine application={application} api={api} onChange={onChange} />
      <div className={row()}>
        <Button
          isSmall
          onClick={() => {
            setDialog('sent');
            onInspect();
          }}
        >
          {isSent ? 'What you sent' : 'What they hold'}
        </Button>
        <ButtonLink isSmall to={`${SEEKER_PATHS.messages}?company=${job.companyId}`}>
          Message
        </ButtonLink>
        <Button isSmall variant="grayRed" onClick={() => setDialog('withdraw')}>
          Withdraw
        </Button>
      </div>
      {dialog === 'sent' && (
        <Dialog title={isSent ? 'What you sent' : 'What they hold'} subtitle={job.title} onClose={close}>
          <WhatWasSent application={application} />
        </Dialog>
      )}
      {dialog === 'withdraw' && (
        <ConfirmDialog
          title="Withdraw this application?"
          subtitle={job.title}
          submitLabel="Withdraw"
          cancelLabel="Keep it"
          isDestructive
          onConfirm={withdraw}
          onClose={close}
        >
          It leaves your list, and {job.companyName} no longer considers it.{' '}
          {status === 'rejected'
            ? 'You cannot apply for this job again.'
            : 'You can apply again while the job is open.'}
        </ConfirmDialog>
      )}
    </Entry>
  );
}
