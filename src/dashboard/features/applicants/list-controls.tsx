import { SlidersHorizontal } from 'lucide';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { APPLICATION_STATUSES } from '../../../core/contract/vocabulary.js';
import { ANSWER_PREFIX } from '../../../core/domain/applicant-filters.js';
import type { Wording } from '../../../core/domain/wordings.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import { SearchField } from '../../../ui/jobs/search-field.js';
import { Button } from '../../../ui/primitives/button.js';
import { type Option, SelectField } from '../../../ui/primitives/select-field.js';
import { css, cx } from '../../../ui/styles/css.js';
import { panel, row, stack } from '../../../ui/styles/layout.js';
import { space } from '../../../ui/styles/tokens.js';
import { Tabs } from '../../components/layout/tabs.js';
import { answerText, VERDICTS } from './applicant-words.js';
import type { ApplicantView, Group } from './use-applicant-view.js';

const SORTS = [
  { value: 'oldest', label: 'Oldest first' },
  { value: 'rating', label: 'Best rated first' },
];
const RATINGS = [
  { value: '5', label: '5 stars' },
  { value: '4', label: '4 or more' },
  { value: '3', label: '3 or more' },
  { value: 'none', label: 'Not rated' },
];
const ELIGIBILITIES = Object.entries(VERDICTS).map(([value, { label }]) => ({ value, label }));

const top = cx(row(3), css({ '&>nav': { flex: '1 1 auto', minWidth: 0 } }));
const tools = css({
  display: 'flex',
  flex: '1 1 300px',
  gap: space(2),
  '& div input': { minHeight: '38px' },
});
const filters = cx(
  panel,
  css({
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill,minmax(140px,1fr))',
    alignItems: 'end',
    gap: space(3),
    padding: space(3),
  }),
);

function optionsOf({ choices, isCurrent: isAsked }: Wording): Option[] {
  return choices.map(({ answer, isCurrent }) => ({
    value: String(answer),
    label: answerText(answer) + (isAsked && !isCurrent ? ' (no longer offered)' : ''),
  }));
}

export function ListControls({ view }: { view: ApplicantView }): ReactElement {
  const [params] = useSearchParams();
  const [showsFilters, setShowsFilters] = useState(false);
  const groups: Group[] = [...APPLICATION_STATUSES, 'all'];
  const kept = Object.fromEntries([...params].filter(([name]) => name !== 'applicant'));
  const select = (name: string, label: string, options: Option[], emptyLabel = 'Any'): ReactElement => (
    <SelectField
      key={name}
      {...{ label, options, emptyLabel }}
      value={view.setting(name)}
      onChange={(value) => view.set(name, value)}
    />
  );

  return (
    <div className={stack(3)} data-controls>
      <div className={top}>
        <Tabs
          label="Groups of applicants"
          tabs={groups.map((group) => ({
            to: `?${new URLSearchParams({ ...kept, status: group }).toString()}`,
            label: group === 'all' ? 'All' : STATUS_NAMES[group],
            count: view.countOf(group),
            isCurrent: group === view.group,
          }))}
        />
        <div className={tools}>
          <SearchField
            label="Search applicants"
            placeholder="Search résumés"
            value={view.query}
            onChange={view.setQuery}
          />
          <Button
            icon={SlidersHorizontal}
            variant={view.filterCount > 0 ? 'secondary' : 'outline'}
            aria-expanded={showsFilters}
            onClick={() => setShowsFilters(!showsFilters)}
          >
            {view.filterCount > 0 ? `Filters · ${view.filterCount}` : 'Filters'}
          </Button>
        </div>
      </div>
      {showsFilters && (
        <div className={filters}>
          {select('sort', 'Order', SORTS, 'Newest first')}
          {select('eligibility', 'Eligibility', ELIGIBILITIES)}
          {select('rating', 'Rating', RATINGS)}
          {view.wordings.map(
            (wording) =>
              wording.choices.length > 0 &&
              select(
                ANSWER_PREFIX + wording.key,
                wording.label + (wording.isCurrent ? '' : ' (no longer asked)'),
                optionsOf(wording),
              ),
          )}
          {view.filterCount > 0 && (
            <Button variant="text" onClick={view.clear}>
              Clear filters
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
