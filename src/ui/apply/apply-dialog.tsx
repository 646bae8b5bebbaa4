import { type ReactElement, useCallback, useState } from 'react';
import { lastingPartOf } from '../../core/domain/site-keys.js';
import { useAllMessages } from '../messages/use-all-messages.js';
import { Dialog } from '../primitives/dialog.js';
import { useRequest } from '../primitives/use-request.js';
import { ApplySteps, type ApplyStepsProps } from './apply-steps.js';
import { draftsOf } from './drafts.js';

export type ApplyDialogProps = Omit<ApplyStepsProps, 'owner' | 'draft'>;

export function ApplyDialog(props: ApplyDialogProps): ReactElement | null {
  const { job, session, siteKey, onClose } = props;
  const { t } = useAllMessages();
  const [owner] = useState(siteKey ? lastingPartOf(siteKey) : (session.$user.get()?.id ?? ''));
  const drafts = useRequest(useCallback(() => draftsOf(owner), [owner])).data;
  if (!drafts) return null;
  return (
    <Dialog title={t.applyFor(job.title)} subtitle={job.companyName} onClose={onClose}>
      <ApplySteps {...props} owner={owner} draft={drafts.find(({ about }) => about.jobId === job.id)} />
    </Dialog>
  );
}
