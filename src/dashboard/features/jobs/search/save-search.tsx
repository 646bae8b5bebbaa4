import { Bell } from 'lucide';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'react-router';
import { MAX_TITLE_LENGTH } from '../../../../core/contract/limits.js';
import { saveSearch } from '../../../../core/contract/routes/saved.js';
import type { AlertRate } from '../../../../core/contract/schemas/saved.js';
import type { SearchChoices } from '../../../../core/domain/job-search-url.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Checkbox, RadioGroup } from '../../../../ui/primitives/choices.js';
import { TextField } from '../../../../ui/primitives/text-field.js';
import { useForm } from '../../../../ui/primitives/use-form.js';
import { api } from '../../../app/session.js';
import { toast } from '../../../app/toasts.js';
import { ButtonLink } from '../../../components/button-link.js';
import { FormDialog } from '../../../components/form-dialog.js';
import { ALERT_RATES } from '../saved/alert-rates.js';
import type { Viewer } from '../viewer.js';
import { searchInWords } from './filter-words.js';

export interface SaveSearchProps {
  choices: SearchChoices;
  correctedQuery?: string | null;
  viewer: Viewer;
}

function SaveSearchDialog({
  choices,
  correctedQuery,
  viewer,
  onClose,
}: SaveSearchProps & { onClose: () => void }): ReactElement {
  const form = useForm({ name: '', alerts: 'daily' as AlertRate, keepsSpelling: false });
  const { query: typed, eligibility } = choices;
  const query = form.values.value.keepsSpelling ? typed : (correctedQuery ?? typed);
  const filters = { ...choices, query, eligibleFrom: eligibility && viewer.place };
  const words = searchInWords(filters);
  const usualName = Array.from(words)
    .slice(0, MAX_TITLE_LENGTH / 2)
    .join('');

  async function save({ name, alerts }: { name: string; alerts: AlertRate }): Promise<void> {
    await api.call(saveSearch, { name: name.trim() || usualName, alerts, filters });
    toast.success('Search saved. You find it under Saved.');
  }

  return (
    <FormDialog
      title="Save this search"
      subtitle={words}
      submitLabel="Save"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <RadioGroup<AlertRate>
        label="Tell me of new jobs"
        hint={`We write to ${viewer.user?.email}, and only when there is something new.`}
        options={ALERT_RATES}
        {...form.field('alerts')}
      />
      {correctedQuery && (
        <Checkbox label={`Watch for “${typed?.trim()}” as I spelt it`} {...form.field('keepsSpelling')} />
      )}
      <TextField label="Name" isOptional placeholder={usualName} {...form.field('name')} />
    </FormDialog>
  );
}

export function SaveSearch(props: SaveSearchProps): ReactElement {
  const { search } = useLocation();
  const [isOpen, setOpen] = useState(false);
  // The guard has a visitor sign in, and brings them back to the same search.
  if (!props.viewer.user)
    return (
      <ButtonLink isSmall icon={Bell} to={`/jobseeker/jobs${search}`}>
        Get alerts
      </ButtonLink>
    );
  return (
    <>
      <Button isSmall icon={Bell} onClick={() => setOpen(true)}>
        Save search
      </Button>
      {isOpen && <SaveSearchDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
