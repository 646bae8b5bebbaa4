import { Bell, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { deleteSavedSearch, updateSavedSearch } from '../../../../core/contract/routes/saved.js';
import type { AlertRate, SavedSearch } from '../../../../core/contract/schemas/saved.js';
import { searchUrlOf } from '../../../../core/domain/job-search-url.js';
import { SEEKER_PATHS } from '../../../../core/domain/paths.js';
import { createSavedSearches, type SavedSearchesStore } from '../../../../core/stores/seeker-lists.js';
import { Button } from '../../../../ui/primitives/button.js';
import { EmptyState } from '../../../../ui/primitives/empty-state.js';
import { ListView } from '../../../../ui/primitives/list-view.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { placeInWords } from '../../../../ui/public/place-note.js';
import { searchInWords } from '../../../../ui/search/filter-words.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { panel, row } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { api } from '../../../app/session.js';
import { toastError } from '../../../app/toasts.js';
import { ButtonLink } from '../../../components/controls/button-link.js';
import { ConfirmDialog } from '../../../components/forms/form-dialog.js';
import { useSettledChoice } from '../../../components/forms/use-settled-choice.js';
import { useList } from '../../../components/use-list.js';
import { ALERT_RATES } from './alert-rates.js';

const item = css({
  padding: 'clamp(14px,3vw,18px)',
  '&>:first-child': { flex: '1 1 240px', minWidth: 0 },
  '& a': { fontWeight: 600, textDecoration: 'none' },
});

function SearchRow({ search, store }: { search: SavedSearch; store: SavedSearchesStore }): ReactElement {
  const { id, name, filters } = search;
  const [isDeleting, setDeleting] = useState(false);
  const rate = useSettledChoice(search.alerts, setAlerts);
  const words = searchInWords(filters);
  const details = [
    words !== name && words,
    filters.eligibleFrom && `Checked for ${placeInWords(filters.eligibleFrom)}`,
  ];

  function setAlerts(alerts: AlertRate): void {
    store.replace({ ...search, alerts });
    api.call(updateSavedSearch, { id, alerts }).catch((error: unknown) => {
      store.replace(search);
      toastError(error);
    });
  }

  return (
    <li className={cx(row(), item)}>
      <div>
        <Link to={`${SEEKER_PATHS.jobs}${searchUrlOf(filters)}`} dir="auto">
          {name}
        </Link>
        <p className={caption}>{details.filter(Boolean).join(' · ')}</p>
      </div>
      <SelectField<AlertRate> label={`Alerts for ${name}`} hidesLabel options={ALERT_RATES} {...rate} />
      <Button variant="circle" icon={Trash2} label={`Delete ${name}`} onClick={() => setDeleting(true)} />
      {isDeleting && (
        <ConfirmDialog
          title="Delete this search?"
          subtitle={name}
          submitLabel="Delete"
          isDestructive
          onConfirm={() => api.call(deleteSavedSearch, { id }).then(() => store.remove(id))}
          onClose={() => setDeleting(false)}
        >
          Its alerts stop too.
        </ConfirmDialog>
      )}
    </li>
  );
}

export function SavedSearches(): ReactElement {
  const store = useList(createSavedSearches, {});
  const empty = (
    <EmptyState
      icon={Bell}
      title="No saved searches"
      action={
        <ButtonLink to={SEEKER_PATHS.jobs} variant="primary">
          Search jobs
        </ButtonLink>
      }
    >
      Press Save search above any results, and we write to you when a new job matches.
    </EmptyState>
  );
  return (
    <div className={panel}>
      <ListView store={store} empty={empty}>
        {(search) => <SearchRow key={search.id} search={search} store={store} />}
      </ListView>
    </div>
  );
}
