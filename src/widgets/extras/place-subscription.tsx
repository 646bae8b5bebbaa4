import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import { showsOwnCompany } from '../../core/domain/job-company.js';
import { SubscribeDialog } from '../../ui/extras/subscribe-dialog.js';
import { useExtraMessages } from '../../ui/extras/use-extra-messages.js';
import { PlacePicker } from '../../ui/jobs/place-picker.js';
import { useWidget } from '../use-widget.js';

/** Subscribes to the jobs of this job's company that the visitor can take. The place is a guess, so they can mend it. */
export function PlaceSubscription({ job, onClose }: { job: JobSummary; onClose: () => void }): ReactElement {
  const { t } = useExtraMessages();
  const { client } = useWidget();
  const { $place } = client;
  const place = useStore($place);
  const company = showsOwnCompany(job) ? job.company.id : job.companyName;
  return (
    <SubscribeDialog
      client={client}
      knownEmail={client.account?.session.$user.get()?.email}
      title={t.tellMeWhen}
      filters={{ company, eligibleFrom: place }}
      onClose={onClose}
    >
      <p>{t.tellMeWhenHint(job.companyName)}</p>
      <PlacePicker value={place} onChange={(chosen) => $place.set(chosen)} />
    </SubscribeDialog>
  );
}
