import type { ReactElement } from 'react';
import { MAX_TITLE_LENGTH } from '../../../../core/contract/limits.js';
import { saveSearch, updateSavedSearch } from '../../../../core/contract/routes/saved.js';
import type { AlertRate, SavedSearch } from '../../../../core/contract/schemas/saved.js';
import { searchUrlOf } from '../../../../core/domain/job-search-url.js';
import { Checkbox, RadioGroup } from '../../../../ui/primitives/choices.js';
import { TextField } from '../../../../ui/primitives/text-field.js';
import { searchInWords } from '../../../../ui/search/filter-words.js';
import { api } from '../../../app/session.js';
import { toast } from '../../../app/toasts.js';
import { ConfirmDialog, FormDialog } from '../../../components/forms/form-dialog.js';
import { useKeptForm } from '../../../components/forms/use-kept-form.js';
import { ALERT_RATES } from '../saved/alert-rates.js';
import type { SaveSearchProps } from './save-search.js';

export interface Clash {
  earlier: SavedSearch;
  changes: Pick<SavedSearch, 'name' | 'alerts'>;
}

function settingsInWords({ name, alerts }: Clash['changes']): string {
  return `“${name}”, with ${alerts === 'off' ? 'no' : alerts} alerts`;
}

export function ClashDialog({ earlier, changes, onClose }: Clash & { onClose: () => void }): ReactElement {
  async function change(): Promise<void> {
    await api.call(updateSavedSearch, { id: earlier.id, ...changes });
    toast.success('Your saved search is changed.');
  }

  return (
    <ConfirmDialog
      title="You already saved this search"
      submitLabel="Change it"
      cancelLabel="Keep it as it is"
      onConfirm={change}
      onClose={onClose}
    >
      It is saved as {settingsInWords(earlier)}. Change it to {settingsInWords(changes)}?
    </ConfirmDialog>
  );
}

export function SaveSearchDialog({
  choices,
  correctedQuery,
  viewer,
  onClash,
  onClose,
}: SaveSearchProps & { onClash: (clash: Clash) => void; onClose: () => void }): ReactElement {
  const form = useKeptForm(`search:${searchUrlOf(choices)}`, {
    name: '',
    alerts: 'daily' as AlertRate,
    keepsSpelling: false,
  });
  const { query: typed, eligibility } = choices;
  const query = form.values.value.keepsSpelling ? typed : (correctedQuery ?? typed);
  const filters = { ...choices, query, eligibleFrom: eligibility && viewer.place };
  const words = searchInWords(filters);
  const usualName = Array.from(words)
    .slice(0, MAX_TITLE_LENGTH / 2)
    .join('');

  async function save({ name, alerts }: { name: string; alerts: AlertRate }): Promise<void> {
    const input = { name: name.trim() || usualName, alerts, filters, keepsEarlier: true };
    const { search, isRepeat } = await api.call(saveSearch, input);
    const changes = { name: name.trim() || search.name, alerts };
    if (!isRepeat) toast.success('Search saved. You find it under Saved.');
    else if (changes.name === search.name && alerts === search.alerts)
      toast.info(`You already saved this search as “${search.name}”.`);
    else onClash({ earlier: search, changes });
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
