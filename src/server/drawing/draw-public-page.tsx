import { ArrowLeft, Bell, SlidersHorizontal } from 'lucide';
import type { ReactElement } from 'react';
import type { PageOfKind, PublicView } from '../../core/contract/schemas/public-pages.js';
import { publicJobPath } from '../../core/domain/job-links.js';
import { choicesIn, searchUrlOf } from '../../core/domain/job-search-url.js';
import { inLanguage, nextPagePath, PUBLIC_PATHS } from '../../core/domain/public-paths.js';
import { utmQueryIn } from '../../core/domain/utm.js';
import { loadPublicLanguage } from '../../core/messages/public/public-language.js';
import { createJobSearch } from '../../core/stores/job-search.js';
import { JobCard } from '../../ui/jobs/job-card.js';
import { useDetailMessages } from '../../ui/messages/use-detail-messages.js';
import { buttonClass } from '../../ui/primitives/button-class.js';
import { Button } from '../../ui/primitives/button.js';
import { Icon } from '../../ui/primitives/icon.js';
import { Notice } from '../../ui/primitives/notice.js';
import { accentProperties } from '../../ui/public/company-screen.js';
import { backLinkClass, JobScreen } from '../../ui/public/job-screen.js';
import { PageFrame } from '../../ui/public/page-frame.js';
import { PageLink } from '../../ui/public/page-link.js';
import { pageClass } from '../../ui/public/page-styles.js';
import { PlaceNote } from '../../ui/public/place-note.js';
import { ReadingScreen } from '../../ui/public/reading-screen.js';
import { SearchScreen } from '../../ui/public/search-screen.js';
import { actionBar, contentClass } from '../../ui/public/section-styles.js';
import { useVisit } from '../../ui/public/visit.js';
import { FoundJobs } from '../../ui/search/found-jobs.js';
import { filtersButtonClass, SearchLayout } from '../../ui/search/search-layout.js';
import { cx } from '../../ui/styles/css.js';
import { draw, type Drawing, NO_CALLS } from './draw.js';

const ignore = (): void => undefined;

function DrawnSearch({
  page: { results, topic, address },
  path,
}: {
  page: PageOfKind<'search'>;
  path: string;
}): ReactElement {
  const visit = useVisit();
  const choices = choicesIn(address);
  const here = inLanguage(path + searchUrlOf(choices), visit);
  const store = createJobSearch(NO_CALLS);
  store.fill({}, { ...results, items: results.jobs });
  return (
    <SearchLayout
      {...{ choices, results, topic }}
      text={choices.query ?? ''}
      onText={ignore}
      onChange={ignore}
      placeLine={<PlaceNote />}
      buttons={
        <>
          <Button isSmall className={filtersButtonClass} icon={SlidersHorizontal} href="#filters">
            {visit.words.filters}
          </Button>
          <a
            className={buttonClass({ isSmall: true })}
            href={`${here}${here.includes('?') ? '&' : '?'}alerts`}
            rel="nofollow"
          >
            <Icon of={Bell} />
            {visit.words.getAlerts}
          </a>
        </>
      }
    >
      {(empty) => (
        <FoundJobs
          {...{ store, empty }}
          featured={results.featured}
          moreHref={results.lastKey ? nextPagePath(here, results.lastKey) : undefined}
        >
          {(job, label) => (
            <JobCard key={job.id} job={job} href={inLanguage(publicJobPath(job), visit)} onOpen={ignore}>
              {label}
            </JobCard>
          )}
        </FoundJobs>
      )}
    </SearchLayout>
  );
}

function DrawnJob({ page, address }: { page: PageOfKind<'job'>; address: string }): ReactElement {
  const [{ t }, visit] = [useDetailMessages(), useVisit()];
  const { job } = page;
  const query = [
    'apply',
    utmQueryIn(address),
    visit.language !== visit.defaultLanguage && `lang=${visit.language}`,
  ];
  return (
    <JobScreen
      page={page}
      back={
        <PageLink
          href={PUBLIC_PATHS.home}
          className={cx(buttonClass({ variant: 'text', isSmall: true }), backLinkClass)}
        >
          <Icon of={ArrowLeft} />
          {t.allJobs}
        </PageLink>
      }
      placeLine={<PlaceNote />}
      actions={
        <div className={actionBar}>
          <a
            className={buttonClass({ variant: 'apply' })}
            href={job.applyUrl ?? `?${query.filter(Boolean).join('&')}`}
            rel="nofollow ugc noopener"
          >
            {job.applyUrl ? t.applyElsewhere : t.apply}
          </a>
        </div>
      }
    >
      {job.isOpen && !job.applyUrl && (
        <noscript>
          <Notice>{visit.words.needsScript}</Notice>
        </noscript>
      )}
    </JobScreen>
  );
}

/** A public page as the dashboard would first draw it, for a visitor of whom nothing is known. */
export async function drawPublicPage(view: PublicView, address: string): Promise<Drawing> {
  const { frame, page } = view;
  const { html, css } = draw(
    <div id="static-page" className={pageClass} data-theme="auto">
      <PageFrame frame={frame} spoken={await loadPublicLanguage(frame.language)} address={address}>
        {page.kind === 'search' ? (
          <SearchScreen page={page}>
            <DrawnSearch page={page} path={address.replace(/\?.*/, '')} />
          </SearchScreen>
        ) : page.kind === 'job' ? (
          <div className={contentClass}>
            <DrawnJob page={page} address={address} />
          </div>
        ) : (
          <ReadingScreen view={view} />
        )}
      </PageFrame>
    </div>,
  );
  const accent = Object.entries(accentProperties(view)).map((property) => property.join(':'));
  return {
    html,
    css: `body{margin:0}#static-page~#app{display:none}#static-page{${accent.join(';')}}${css}`,
  };
}
