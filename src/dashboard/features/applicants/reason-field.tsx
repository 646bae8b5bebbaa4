import { type ReactElement, useId } from 'react';
import { MAX_REJECTION_REASON_LENGTH } from '../../../core/contract/hiring-vocabulary.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import type { BoundField } from '../../../ui/primitives/use-form.js';

const USUAL_REASONS = [
  'Not enough experience',
  'Skills do not match',
  'Outside our countries or hours',
  'Pay expectations',
  'Another candidate was stronger',
  'No reply',
  'Declined our offer',
];

export function ReasonField(field: BoundField<string> & { onBlur?: () => void }): ReactElement {
  const listId = useId();
  return (
    <>
      <TextField
        {...field}
        label="Private reason"
        isOptional
        hint="Only your team sees it."
        list={listId}
        maxLength={MAX_REJECTION_REASON_LENGTH}
      />
      <datalist id={listId}>
        {USUAL_REASONS.map((reason) => (
          <option key={reason} value={reason} />
        ))}
      </datalist>
    </>
  );
}
