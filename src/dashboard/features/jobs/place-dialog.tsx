import { type ReactElement, useState } from 'react';
import { DEFAULT_WORKING_HOURS } from '../../../core/contract/profile-vocabulary.js';
import type { Whereabouts } from '../../../core/domain/eligibility.js';
import { PlacePicker } from '../../../ui/jobs/place-picker.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { useVisit } from '../../../ui/public/visit.js';
import { caption, muted } from '../../../ui/styles/text.js';
import { FormDialog } from '../../components/forms/form-dialog.js';
import { correctPlace, type Viewer } from './viewer.js';

export function PlaceDialog({
  viewer: { user, place },
  onClose,
}: {
  viewer: Viewer;
  onClose: () => void;
}): ReactElement {
  const { words } = useVisit();
  const form = useForm(place);
  const [opened] = useState(user);
  // What is left as the profile had it is not sent, so a change from another tab stays.
  const save = ({ country, timeZone }: Whereabouts): Promise<void> =>
    correctPlace({
      ...(country !== opened?.country && { country }),
      ...(timeZone !== opened?.timeZone && { timeZone }),
    });
  const { start, end } = place.workingHours ?? DEFAULT_WORKING_HOURS;
  return (
    <FormDialog
      title={words.whereFrom}
      submitLabel={words.save}
      cancelLabel={words.cancel}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <p className={muted}>{words.placeHint}</p>
      <PlacePicker value={form.values.value} onChange={form.set} />
      <p className={caption}>
        {words.workingDay(start, end)} {user ? words.keptInProfile : words.keptInTab}
      </p>
    </FormDialog>
  );
}
