import { useStore } from '@nanostores/react';
import { SearchX, UserPlus, Users } from 'lucide';
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { APPLICATION_STATUSES } from '../../../../core/contract/vocabulary.js';
import { searchTerms } from '../../../../core/domain/applicant-search.js';
import { EMPLOYER_PATHS, personPath } from '../../../../core/domain/paths.js';
import { STATUS_NAMES } from '../../../../core/messages/application-status.js';
import { formatAge } from '../../../../core/messages/job-format.js';
import { createApplicantSearch } from '../../../../core/stores/employer-lists.js';
import { SearchField } from '../../../../ui/jobs/search-field.js';
import { Badge } from '../../../../ui/primitives/badge.js';
import { Checkbox } from '../../../../ui/primitives/choices.js';
import { useDebounced } from '../../../../ui/primitives/debounce.js';
import { EmptyState } from '../../../../ui/primitives/empty-state.js';
import { ListView } from '../../../../ui/primitives/list-view.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { panel, stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { color, space, tint } from '../../../../ui/styles/tokens.js';
import { useLiveRefresh } from '../../../app/realtime.js';
import { useIsAdmin } from '../../../app/session.js';
import { ButtonLink } from '../../../components/controls/button-link.js';
import { DialogButton } from '../../../components/controls/dialog-button.js';
import { AddPersonDialog } from '../../../components/hiring/add-person-dialog.js';
import { counted } from '../../../components/hiring/hiring-words.js';
import { jobOptions } from '../../../components/hiring/job-options.js';
import { ReferDialog, useOwnJobs } from '../../../components/hiring/job-choices.js';
import { entry } from '../../../components/layout/list-entry.js';
import { Page } from '../../../components/layout/page.js';
import { useList } from '../../../components/use-list.js';
import { countryOf, nameOf, placeName, STATUS_TONES } from '../applicant-words.js';
import { useSearchMarks } from '../search-marks.js';
import { searchMarks } from '../workspace-styles.js';
import { EraseAddressDialog } from './erase-address-dialog.js';

const PAGE_SIZE = 25;

const controls = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space(2, 3),
  '&>*': { flex: '1 1 140px' },
  '&>:first-child': { flex: '3 1 260px' },
  '&>label': { flex: 'none' },
});
const result = cx(
  entry,
  css({
    position: 'relative',
    '&:hover': { background: tint(color.text, 3) },
    '& a': { color: color.text, fontWeight: 600, textDecoration: 'none' },
    '& a::after': { content: '""', position: 'absolute', inset: 0 },
  }),
);
const excerptText = cx(caption, css({ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }));

export function PeoplePage(): ReactElement {
  const isAdmin = useIsAdmin();
  const [params, setParams] = useSearchParams();
  const [typed, setTyped] = useState(params.get('q') ?? '');
  const query = useDebounced(typed);
  const [jobId, status, futureRoles] = [
    params.get('job') ?? '',
    APPLICATION_STATUSES.find((one) => one === params.get('status')),
    params.has('kept'),
  ];
  const store = useList(
    createApplicantSearch,
    { query, jobId: jobId || undefined, status, futureRoles, limit: PAGE_SIZE },
    'people',
  );
  const { count, reply } = useStore(store.$state);
  const { data: jobs = [] } = useOwnJobs();
  const managed = jobs.filter(({ role }) => role === 'manager');
  const root = useRef<HTMLDivElement>(null);
  useSearchMarks(
    root,
    useMemo(() => searchTerms(query), [query]),
  );
  useLiveRefresh(['application.created', 'application.updated', 'application.deleted'], store.reload);

  const set = (name: string, value: string): void =>
    setParams(
      Object.entries({ ...Object.fromEntries(params), [name]: value }).filter(([, kept]) => kept),
      { replace: true },
    );
  const keepQuery = useEffectEvent(() => query !== (params.get('q') ?? '') && set('q', query));
  useEffect(() => void keepQuery(), [query]);
  const isNarrowed = Boolean(query || jobId || status || futureRoles);

  return (
    <Page
      title="People"
      description={
        isAdmin
          ? 'Everyone who has applied to your company, or was added.'
          : 'The applicants of the jobs that you manage, and those whom you are asked to assess.'
      }
      actions={
        <>
          <DialogButton dialog={(close) => <ReferDialog onClose={close} />}>Refer someone</DialogButton>
          {isAdmin && <ButtonLink to={EMPLOYER_PATHS.peopleImport}>Import</ButtonLink>}
          {managed.length > 0 && (
            <DialogButton
              variant="primary"
              icon={UserPlus}
              dialog={(close) => <AddPersonDialog kind="add" jobs={managed} onClose={close} />}
            >
              Add people
            </DialogButton>
          )}
        </>
      }
    >
      <div className={controls}>
        <SearchField
          label="Search people"
          placeholder="Search names, résumés, answers and notes"
          value={typed}
          onChange={setTyped}
        />
        <SelectField
          label="Job"
          hidesLabel
          emptyLabel="All jobs"
          options={jobOptions(jobs)}
          value={jobId}
          onChange={(value) => set('job', value)}
        />
        <SelectField
          label="Status"
          hidesLabel
          emptyLabel="Any status"
          options={APPLICATION_STATUSES.map((value) => ({ value, label: STATUS_NAMES[value] }))}
          value={status ?? ''}
          onChange={(value: string) => set('status', value)}
        />
        {managed.length > 0 && (
          <Checkbox
            label="Open to future roles"
            value={futureRoles}
            onChange={(isOn) => set('kept', isOn ? 'yes' : '')}
          />
        )}
      </div>
      <div ref={root} className={cx(stack(2), searchMarks)}>
        <p className={caption} aria-live="polite">
          {reply && count > 0 && counted(count, 'application')}
        </p>
        <div className={panel}>
          <ListView
            store={store}
            empty={
              <EmptyState
                icon={isNarrowed ? SearchX : Users}
                title={isNarrowed ? 'Nobody matches' : 'Nobody is here yet'}
              />
            }
          >
            {(found) => (
              <li key={found.id} className={result}>
                <div>
                  <Link to={personPath(found.id)} dir="auto" data-searched>
                    {nameOf(found)}
                  </Link>
                  <p className={caption}>
                    {[found.jobTitle, countryOf(found), found.source, formatAge(found.createdAt, 'en')]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                  {found.excerpt && (
                    <p className={excerptText} data-searched>
                      {found.excerpt}
                    </p>
                  )}
                </div>
                <Badge tone={STATUS_TONES[found.status]}>{placeName(found)}</Badge>
              </li>
            )}
          </ListView>
        </div>
        {isAdmin && (
          <div>
            <DialogButton variant="text" isSmall dialog={(close) => <EraseAddressDialog onClose={close} />}>
              Erase someone by address
            </DialogButton>
          </div>
        )}
      </div>
    </Page>
  );
}
