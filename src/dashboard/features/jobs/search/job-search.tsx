import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { PageOfKind } from '../../../../core/contract/schemas/public-pages.js';
import { VERDICTS } from '../../../../core/domain/eligibility.js';
import { choicesIn, type SearchChoices, searchUrlOf } from '../../../../core/domain/job-search-url.js';
import { nextPagePath } from '../../../../core/domain/public-paths.js';
import { amountIn } from '../../../../core/domain/typed-number.js';
import { createJobSearch, type JobSearchStore } from '../../../../core/stores/job-search.js';
import { SearchLayout } from '../../../../ui/search/search-layout.js';
import { useDraft } from '../../../../ui/search/use-draft.js';
import { api } from '../../../app/session.js';
import { useList } from '../../../components/use-list.js';
import { JobList } from '../job-list.js';
import { PlaceLine } from '../place-line.js';
import { useViewer } from '../viewer.js';
import { FiltersDialog } from './filters-dialog.js';
import { SaveSearch } from './save-search.js';
import { useChoices } from './use-choices.js';

/** Until a new search has its answer, the one before it stays on the screen. */
function useLastAnswered(wanted: JobSearchStore, first: JobSearchStore | undefined): JobSearchStore {
  const { status } = useStore(wanted.$state);
  const [shown, setShown] = useState(first ?? wanted);
  if (shown !== wanted && (status === 'succeeded' || status === 'failed')) setShown(wanted);
  return shown;
}

/** What the server found, for a visitor of whom it knew nothing. */
function storeOf({ results, address, topic }: PageOfKind<'search'>): JobSearchStore {
  const store = createJobSearch(api);
  store.fill(
    {
      ...choicesIn(address),
      ...topic,
      eligibleFrom: {},
      eligibility: choicesIn(address).eligibility ?? VERDICTS,
    },
    { ...results, items: results.jobs },
  );
  return store;
}

/** What was typed or ticked in the server's drawing before the scripts had loaded. */
function choicesInDrawing([search, filters]: HTMLFormElement[]): SearchChoices | undefined {
  if (!search || !filters) return undefined;
  const params = new URLSearchParams([...new FormData(filters)] as string[][]);
  params.set('query', new FormData(search).get('query') as string);
  params.set('pay', String(amountIn(params.get('pay') ?? '')));
  return choicesIn(params.toString());
}

/** The search of the public pages, which give their `page`, and of the job seeker's area. */
export function JobSearch({ page }: { page?: PageOfKind<'search'> }): ReactElement {
  const viewer = useViewer();
  const [choices, change] = useChoices();
  const [text, setText] = useDraft(choices.query ?? '', (typed) => change({ query: typed }, 'typed'));
  const lastKey = useSearchParams()[0].get('after') ?? undefined;
  const { topic } = page ?? {};
  // Naming every verdict filters nothing, and has each one counted.
  const search = {
    ...choices,
    ...topic,
    lastKey,
    eligibleFrom: viewer.place,
    eligibility: choices.eligibility ?? VERDICTS,
  };
  const query = viewer.isKnown ? search : null;
  const wanted = useList(createJobSearch, query, `jobs:${JSON.stringify(query)}`);
  const address = lastKey ? nextPagePath(searchUrlOf(choices), lastKey) : searchUrlOf(choices);
  const [first] = useState(() => (page?.address === address ? storeOf(page) : undefined));
  const store = useLastAnswered(wanted, first);
  const isOutdated = store !== wanted && store !== first;
  const { reply: results } = useStore(store.$state);
  const filters = { choices, results, topic, onChange: change };

  // A later page names no featured jobs.
  const [featuring, setFeaturing] = useState({ store, jobs: results?.featured });
  if (featuring.store !== store || (results?.featured && !featuring.jobs))
    setFeaturing({ store, jobs: results?.featured });

  // They are read only once they are out of the page, when nothing more can be typed into them.
  const [drawnForms] = useState(() => [
    ...document.querySelectorAll<HTMLFormElement>('#static-page main form'),
  ]);
  const takeText = useEffectEvent(() => {
    const early = choicesInDrawing(drawnForms);
    if (early) setText(early.query ?? '');
  });
  const takeFilters = useEffectEvent(() => {
    const early = choicesInDrawing(drawnForms);
    const wanted = { ...early, query: choices.query };
    if (early && searchUrlOf({ ...wanted, ...topic }) !== searchUrlOf({ ...choices, ...topic }))
      change(wanted, 'typed');
  });
  useLayoutEffect(() => takeText(), []);
  useEffect(() => takeFilters(), []);

  return (
    <SearchLayout
      {...{ ...filters, text, isOutdated }}
      onText={setText}
      placeLine={<PlaceLine viewer={viewer} />}
      buttons={
        <>
          <FiltersDialog {...filters} />
          <SaveSearch
            {...{ choices, topic, viewer }}
            correctedQuery={isOutdated ? null : results?.correctedQuery}
          />
        </>
      }
    >
      {(empty) => <JobList {...{ store, viewer, empty }} featured={featuring.jobs} />}
    </SearchLayout>
  );
}
