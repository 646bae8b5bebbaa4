import type { ReactElement } from 'react';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { showsOwnCompany } from '../../../../core/domain/job-company.js';
import { SubscribeDialog } from '../../../../ui/extras/subscribe-dialog.js';
import { useExtraMessages } from '../../../../ui/extras/use-extra-messages.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { placeInWords } from '../../../../ui/public/place-note.js';
import { usePublicLanguage } from '../../../../ui/public/visit.js';
import { api } from '../../../app/session.js';
import type { Viewer } from '../viewer.js';

export interface PlaceOfferProps {
  job: JobSummary;
  viewer: Viewer;
}

/** Subscribes to the jobs of this job's company that the visitor can take. */
export function PlaceOfferDialog({
  job,
  viewer,
  onClose,
}: PlaceOfferProps & { onClose: () => void }): ReactElement {
  const [{ t }, language] = [useExtraMessages(), usePublicLanguage()];
  return (
    <SubscribeDialog
      client={{ api, origin: location.origin }}
      knownEmail={viewer.user?.email}
      title={t.tellMeWhen}
      filters={{
        company: showsOwnCompany(job) ? job.company.id : job.companyName,
        eligibleFrom: viewer.place,
      }}
      onClose={onClose}
    >
      <p>{t.tellMeWhenHint(job.companyName)}</p>
      <Notice>{language.words.checkedFor(placeInWords(viewer.place, language))}</Notice>
    </SubscribeDialog>
  );
}
