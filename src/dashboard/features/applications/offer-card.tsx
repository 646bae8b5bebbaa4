import { type ReactElement, useState } from 'react';
import type { Api } from '../../../core/api/api-client.js';
import { acceptOffer, declineOffer } from '../../../core/contract/routes/offers.js';
import { getTracker } from '../../../core/contract/routes/tracker.js';
import type { Offer } from '../../../core/contract/schemas/offers.js';
import { trackerWords } from '../../../core/messages/tracker-words.js';
import { trackerCard } from '../../../ui/extras/tracker/interview-card.js';
import { useMessages } from '../../../ui/messages/use-messages.js';
import { Button } from '../../../ui/primitives/button.js';
import { Form } from '../../../ui/primitives/form.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { fieldErrors, useForm } from '../../../ui/primitives/use-form.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { OfferTerms } from '../../components/hiring/offer-terms.js';

export interface OfferCardProps {
  offer: Offer;
  api: Api;
  onChange: () => unknown;
}

export function OfferCard({ offer, api, onChange }: OfferCardProps): ReactElement {
  const { locale } = useMessages();
  const { offer: words, changed, failed, reason, back } = trackerWords(locale);
  const { id, applicationId, status, endedAt, typedName } = offer;
  const form = useForm({ name: '', reason: '' });
  const [isDeclining, setDeclining] = useState(false);

  async function answer({ name, reason: why }: { name: string; reason: string }): Promise<void> {
    if (!name.trim()) throw fieldErrors({ name: words.nameMissing });
    await (
      isDeclining ? api.call(declineOffer, { id, name, reason: why }) : api.call(acceptOffer, { id, name })
    ).finally(onChange);
  }

  return (
    <section className={trackerCard} aria-label={words.title}>
      <strong>{words.title}</strong>
      <OfferTerms
        offer={offer}
        reread={async () => (await api.call(getTracker, { id: applicationId })).tracker.offer}
      />
      {status === 'open' ? (
        <Form
          form={form}
          className={stack(3)}
          onSubmit={answer}
          explain={(error) => (error.status === 409 ? changed : failed)}
          actions={
            <div className={row()}>
              <Button type="submit" variant={isDeclining ? 'error' : 'primary'} isBusy={form.isBusy.value}>
                {isDeclining ? words.decline : words.accept}
              </Button>
              <Button onClick={() => setDeclining(!isDeclining)}>{isDeclining ? back : words.decline}</Button>
            </div>
          }
        >
          {/* Enter after the name must not accept an offer that someone means to decline. */}
          <TextField
            {...form.field('name')}
            label={words.name}
            hint={words.nameHint}
            autoComplete="name"
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          {isDeclining && (
            <>
              <Notice tone="warning">{words.declineQuestion}</Notice>
              <TextField {...form.field('reason')} label={reason} maxLength={1000} />
            </>
          )}
        </Form>
      ) : (
        <Notice tone={status === 'accepted' ? 'accent' : 'neutral'}>
          {words.states[status]}{' '}
          {typedName &&
            endedAt &&
            `${typedName}, ${new Date(endedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}`}
        </Notice>
      )}
    </section>
  );
}
