import { Paperclip } from 'lucide';
import { type ReactElement, useCallback, useState } from 'react';
import { createOffer, getOfferTemplate } from '../../../../core/contract/routes/offers.js';
import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import type { Offer } from '../../../../core/contract/schemas/offers.js';
import { addDays, dayIn } from '../../../../core/domain/calendar.js';
import { amountError, amountIn } from '../../../../core/domain/typed-number.js';
import { Button } from '../../../../ui/primitives/button.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { TextArea, TextField } from '../../../../ui/primitives/text-field.js';
import { fieldErrors } from '../../../../ui/primitives/use-form.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { columns } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { api } from '../../../app/session.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { CURRENCY_OPTIONS, PERIOD_OPTIONS } from '../../../components/forms/pay-options.js';
import { type Attached, useAttachments } from '../../../components/forms/use-attachments.js';
import { useKeptForm } from '../../../components/forms/use-kept-form.js';
import { nameOf } from '../applicant-words.js';

const SUGGESTION =
  'Hello {firstName},\n\nWe enjoyed getting to know you, and would like you to join {company} as {job}. Write to us with any question.';
const USUAL_DAYS = 7;

export interface OfferDialogProps {
  job: JobSummary;
  applicant: Applicant;
  /** The offer that this one follows, and starts from. */
  earlier: Offer | undefined;
  onChange: () => void;
  onClose: () => void;
}

export function OfferDialog({ job, applicant, earlier, onChange, onClose }: OfferDialogProps): ReactElement {
  const pay = earlier?.salary ?? job.salary;
  const [today] = useState(() => dayIn(Date.now(), applicant.timeZone ?? job.timeZone ?? 'UTC'));
  const form = useKeptForm(`offer:${applicant.id}`, {
    message: earlier?.message,
    amount: String(earlier?.salary?.min ?? ''),
    currency: pay?.currency ?? 'USD',
    period: pay?.period ?? 'year',
    startsOn: earlier?.startsOn ?? '',
    expiresOn: addDays(today, USUAL_DAYS),
    files: (earlier?.files ?? []).map(({ id, name }): Attached => ({ id, name })),
  });
  const { data: template } = useRequest(
    useCallback((signal) => api.call(getOfferTemplate, {}, { signal }), []),
  );
  const { message = template ? template.message || SUGGESTION : '', files } = form.values.value;
  const attachments = useAttachments(files, (chosen) => form.set({ files: chosen }));
  const filesError = form.errorAt('fileIds');

  async function send({
    amount,
    currency,
    period,
    startsOn,
    expiresOn,
  }: typeof form.values.value): Promise<void> {
    if (attachments.isBusy) throw fieldErrors({ file: 'A file is still on its way.' });
    const problem = amountError(amount);
    if (problem) throw fieldErrors({ salary: problem });
    const sum = amountIn(amount);
    const salary = sum === null ? null : { min: sum, max: sum, currency, period };
    await api.call(createOffer, {
      applicationId: applicant.id,
      message,
      salary,
      startsOn: startsOn || null,
      expiresOn: expiresOn || null,
      fileIds: files.map(({ id }) => id),
    });
    onChange();
  }

  return (
    <FormDialog
      title={earlier?.status === 'open' ? 'Revise the offer' : 'Make an offer'}
      subtitle={nameOf(applicant)}
      submitLabel="Send offer"
      form={form}
      onSubmit={send}
      onClose={onClose}
    >
      <TextArea
        {...form.field('message')}
        value={message}
        label="Message"
        hint="{firstName}, {job} and {company} are filled in."
      />
      <div className={columns(110, 3)}>
        <TextField {...form.field('amount', 'salary')} label="Pay" inputMode="decimal" />
        <SelectField {...form.field('currency')} label="Currency" options={CURRENCY_OPTIONS} />
        <SelectField {...form.field('period')} label="Per" options={PERIOD_OPTIONS} />
      </div>
      <div className={columns(160, 3)}>
        <TextField {...form.field('startsOn')} label="Start day" type="date" isOptional />
        <TextField {...form.field('expiresOn')} label="Answer by" type="date" isOptional min={today} />
      </div>
      {attachments.view}
      {!attachments.isFull && (
        <div>
          <Button isSmall icon={Paperclip} onClick={attachments.choose}>
            Attach files
          </Button>
        </div>
      )}
      <p className={caption}>
        {filesError ??
          `It is mailed at once${earlier?.status === 'open' ? ', and the earlier offer can no longer be accepted' : ''}.`}
      </p>
    </FormDialog>
  );
}
