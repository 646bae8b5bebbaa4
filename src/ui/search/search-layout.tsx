import { SearchX, X } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { type SearchChoices, searchUrlOf } from '../../core/domain/job-search-url.js';
import { inLanguage } from '../../core/domain/public-paths.js';
import { SearchField } from '../jobs/search-field.js';
import { Button } from '../primitives/button.js';
import { EmptyState } from '../primitives/empty-state.js';
import { Icon } from '../primitives/icon.js';
import { RemovableTags, tagClass } from '../primitives/removable-tags.js';
import { usePublicLanguage, useVisit } from '../public/visit.js';
import { css, cx } from '../styles/css.js';
import { row, stack } from '../styles/layout.js';
import { muted } from '../styles/text.js';
import { space } from '../styles/tokens.js';
import { chosenFilters, jobCountOf, NO_FILTERS } from './filter-words.js';
import { Filters, type FiltersProps } from './filters.js';

const ROOMY = '@container (min-width:760px)';

const measured = css({ containerType: 'inline-size' });
const beside = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: space(7),
  [ROOMY]: { gridTemplateColumns: 'minmax(0,1fr) 224px' },
});
// Without script, a link to the filters shows them.
const sideFilters = css({
  display: 'none',
  paddingTop: space(1),
  order: -1,
  '&:target': { display: 'block' },
  '& noscript button': { width: '100%', marginTop: space(4) },
  [ROOMY]: { display: 'block', order: 0 },
});
const tagLinks = css({ '&>a': { color: 'inherit', textDecoration: 'none' } });
const counted = css({ marginRight: 'auto', fontWeight: 600 });
const fading = css({ '&[aria-busy=true]': { opacity: 0.6, transition: 'opacity .1s .2s' } });

export const filtersButtonClass: string = css({ [ROOMY]: { display: 'none' } });

export interface SearchLayoutProps extends FiltersProps {
  text: string;
  onText: (text: string) => void;
  placeLine: ReactNode;
  /** Beside the count. */
  buttons: ReactNode;
  /** The results are of an earlier search. */
  isOutdated?: boolean;
  /** Draws the list, given what to show where it is empty. */
  children: (empty: ReactNode) => ReactNode;
}

/** Sends with a form what the address holds and the form has no field for. */
function Carried({ choices }: { choices: SearchChoices }): ReactElement {
  const [, query] = inLanguage(`/${searchUrlOf(choices)}`, useVisit()).split('?');
  return (
    <>
      {[...new URLSearchParams(query)].map(([name, value], index) => (
        <input key={index} type="hidden" {...{ name, value }} />
      ))}
    </>
  );
}

/** The search of the public pages and of the job seeker's area. */
export function SearchLayout({
  text,
  onText,
  placeLine,
  buttons,
  isOutdated,
  children,
  ...filters
}: SearchLayoutProps): ReactElement {
  const language = usePublicLanguage();
  const { t, words } = language;
  const visit = useVisit();
  const { isDrawn } = visit;
  const linkTo = (search: SearchChoices): string =>
    inLanguage(`/${searchUrlOf(search)}`, visit).slice(1) || '?';
  const { choices, results, onChange } = filters;
  const chosen = chosenFilters(choices, language);

  const empty = searchUrlOf(choices) ? (
    <EmptyState
      icon={SearchX}
      title={t.noMatches}
      action={
        <Button
          href={isDrawn ? linkTo({}) : undefined}
          onClick={() => onChange(chosen.length > 0 ? NO_FILTERS : { query: '' })}
        >
          {chosen.length > 0 ? words.clearFilters : t.clearSearch}
        </Button>
      }
    >
      {words.noMatchesHint}
    </EmptyState>
  ) : (
    <EmptyState icon={SearchX} title={t.noJobs}>
      {t.noJobsHint}
    </EmptyState>
  );

  return (
    <div className={cx(stack(3), measured)}>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          // The results are live already, and a phone's keyboard covers them.
          if (matchMedia('(pointer:coarse)').matches) event.currentTarget.querySelector('input')?.blur();
        }}
      >
        <SearchField
          name="query"
          label={t.searchJobs}
          placeholder={t.searchHint}
          value={text}
          onChange={onText}
        />
        {isDrawn && <Carried choices={{ ...choices, query: undefined }} />}
      </form>
      <div className={beside}>
        <section className={stack(3)} aria-label={words.results}>
          {placeLine}
          <div className={row()}>
            <p className={counted} role="status">
              {results && jobCountOf(results, language)}
            </p>
            {buttons}
          </div>
          {isDrawn && chosen.length > 0 ? (
            <div className={cx(row(1.5), tagLinks)}>
              {chosen.map(({ label, removal }) => (
                <a key={label} className={tagClass} href={linkTo({ ...choices, ...removal })}>
                  {label}
                  <Icon of={X} />
                </a>
              ))}
            </div>
          ) : (
            <RemovableTags
              tags={chosen.map(({ label }, index) => ({ value: String(index), label }))}
              onRemove={(index) => onChange(chosen[Number(index)]?.removal ?? {})}
            />
          )}
          {results?.correctedQuery && (
            <p role="status">
              {words.correctedTo} <strong>{results.correctedQuery}</strong>.{' '}
              <span className={muted}>{words.misspelt}</span>
            </p>
          )}
          <div className={fading} aria-busy={isOutdated}>
            {children(empty)}
          </div>
        </section>
        <section id={isDrawn ? 'filters' : undefined} className={sideFilters} aria-label={words.filters}>
          <form onSubmit={(event) => event.preventDefault()}>
            <Filters {...filters} />
            {isDrawn && (
              <>
                <Carried choices={{ query: choices.query }} />
                <noscript>
                  <Button type="submit" variant="primary">
                    {words.applyFilters}
                  </Button>
                </noscript>
              </>
            )}
          </form>
        </section>
      </div>
    </div>
  );
}
