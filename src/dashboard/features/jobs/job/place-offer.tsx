import { type ReactElement, useState } from 'react';
import { eligibilityOf } from '../../../../core/domain/eligibility.js';
import { useDetailMessages } from '../../../../ui/messages/use-detail-messages.js';
import { Button } from '../../../../ui/primitives/button.js';
import { lazyDialog } from '../../../components/controls/lazy-dialog.js';
import type { PlaceOfferProps } from './place-offer-dialog.js';

const PlaceOfferDialog = lazyDialog(async () => (await import('./place-offer-dialog.js')).PlaceOfferDialog);

/** Shows where the job excludes the visitor. */
export function PlaceOffer(props: PlaceOfferProps): ReactElement | null {
  const { t } = useDetailMessages();
  const [isOpen, setOpen] = useState(false);
  const [now] = useState(Date.now);
  const { job, viewer } = props;
  if (!job.isOpen || eligibilityOf(job, viewer.place, now).verdict !== 'ineligible') return null;
  return (
    <div>
      <Button isSmall aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.tellMeWhen}
      </Button>
      {isOpen && <PlaceOfferDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
