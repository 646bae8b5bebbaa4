import { type ReactElement, useState } from 'react';
import type { OfferStatus } from '../../../../core/contract/hiring-vocabulary.js';
import { withdrawOffer } from '../../../../core/contract/routes/offers.js';
import { getProgress } from '../../../../core/contract/routes/pipeline.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import type { Offer } from '../../../../core/contract/schemas/offers.js';
import { en } from '../../../../core/messages/en.js';
import { formatSalary } from '../../../../core/messages/job-format.js';
import { Badge, type Tone } from '../../../../ui/primitives/badge.js';
import { Dialog } from '../../../../ui/primitives/dialog.js';
import { row, stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { api } from '../../../app/session.js';
import { DialogButton } from '../../../components/controls/dialog-button.js';
import { ConfirmDialog, FormDialog } from '../../../components/forms/form-dialog.js';
import { ANSWER_ALL_HINT, useAnswerToAll } from '../../../components/hiring/answer-all.js';
import { shortMoment } from '../../../components/hiring/hiring-words.js';
import { OfferTerms } from '../../../components/hiring/offer-terms.js';
import { typedText } from '../workspace-styles.js';

const STATES: Record<OfferStatus, { label: string; tone: Tone }> = {
  open: { label: 'Awaiting their answer', tone: 'warning' },
  accepted: { label: 'Accepted', tone: 'accent' },
  declined: { label: 'Declined', tone: 'danger' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
  replaced: { label: 'Replaced', tone: 'neutral' },
  expired: { label: 'Expired', tone: 'neutral' },
};

function FillDialog({
  job,
  onFilled,
  onClose,
}: {
  job: JobSummary;
  onFilled: () => void;
  onClose: () => void;
}): ReactElement {
  const { form, messageField, send } = useAnswerToAll(job);
  return (
    <FormDialog
      title="Close the job?"
      subtitle={job.title}
      submitLabel="Close and answer"
      form={form}
      onSubmit={() => send({ deactivate: true }).then(onFilled)}
      onClose={onClose}
    >
      <p>It takes no more applications. {ANSWER_ALL_HINT}</p>
      {messageField}
    </FormDialog>
  );
}

export interface OffersProps {
  job: JobSummary;
  /** The latest first. */
  offers: Offer[];
  onChange: () => void;
}

export function Offers({ job, offers, onChange }: OffersProps): ReactElement | null {
  const [isFilled, setFilled] = useState(false);
  const [latest] = offers;
  if (!latest) return null;
  const { id, applicationId, status, salary, typedName, endedAt, reason } = latest;
  const reread = (offerId: string) => async () =>
    (await api.call(getProgress, { id: applicationId })).offers.find((offer) => offer.id === offerId);

  const readAll = (close: () => void): ReactElement => (
    <Dialog title={offers.length > 1 ? 'Offers' : 'Offer'} onClose={close}>
      <div className={stack(6)}>
        {offers.map((offer) => (
          <div key={offer.id} className={stack(3)}>
            <p className={row()}>
              <strong>Sent {shortMoment(offer.createdAt)}</strong>{' '}
              <Badge tone={STATES[offer.status].tone}>{STATES[offer.status].label}</Badge>
            </p>
            <OfferTerms offer={offer} reread={reread(offer.id)} />
          </div>
        ))}
      </div>
    </Dialog>
  );
  const withdraw = (close: () => void): ReactElement => (
    <ConfirmDialog
      title="Withdraw the offer?"
      submitLabel="Withdraw"
      isDestructive
      onClose={close}
      onConfirm={() => api.call(withdrawOffer, { id }).finally(onChange)}
    >
      The candidate is told at once, and can no longer accept it.
    </ConfirmDialog>
  );

  return (
    <div className={stack(1.5)}>
      <h3>Offer</h3>
      <p className={row(1, 'space-between')}>
        {salary && formatSalary(salary, { locale: 'en', t: en })}
        <Badge tone={STATES[status].tone}>{STATES[status].label}</Badge>
      </p>
      {endedAt && (
        <p className={caption}>
          {[typedName && `Signed “${typedName}”`, shortMoment(endedAt)].filter(Boolean).join(' · ')}
        </p>
      )}
      {reason && (
        <p className={typedText} dir="auto">
          {reason}
        </p>
      )}
      <div className={row(1.5)}>
        <DialogButton isSmall label="Read the offer" dialog={readAll}>
          Read
        </DialogButton>
        {status === 'open' && (
          <DialogButton isSmall variant="text" label="Withdraw the offer" dialog={withdraw}>
            Withdraw
          </DialogButton>
        )}
      </div>
      {status === 'accepted' && job.status === 'active' && !isFilled && (
        <DialogButton
          variant="primary"
          isSmall
          dialog={(close) => <FillDialog job={job} onFilled={() => setFilled(true)} onClose={close} />}
        >
          Close the job, answer the rest
        </DialogButton>
      )}
    </div>
  );
}
