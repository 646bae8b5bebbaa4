import { Briefcase } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { PublicView } from '../../core/contract/schemas/public-pages.js';
import type { Whereabouts } from '../../core/domain/eligibility.js';
import { PUBLIC_PATHS } from '../../core/domain/public-paths.js';
import { buttonClass } from '../primitives/button-class.js';
import { EmptyState } from '../primitives/empty-state.js';
import { RichText } from '../primitives/rich-text.js';
import { css, cx } from '../styles/css.js';
import { card, panel, stack } from '../styles/layout.js';
import { CompanyTiles, NextPageLink, TopicLinks } from './browsing.js';
import { CompanyScreen } from './company-screen.js';
import { MissingPage } from './missing-page.js';
import { PageLink } from './page-link.js';
import { PricingPlans } from './pricing-plans.js';
import { contentClass, heroClass } from './section-styles.js';
import { usePublicLanguage } from './visit.js';

const column = css({ maxWidth: '780px', fontSize: '1.07em' });

function Headed({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <div className={heroClass}>
        <h1 dir="auto">{title}</h1>
        {about && <p>{about}</p>}
      </div>
      <div className={cx(contentClass, stack(6))}>{children}</div>
    </>
  );
}

/** Every public page but a search and a job: those that are only read. */
export function ReadingScreen({
  view: { title, page },
  person,
}: {
  view: PublicView;
  person?: Whereabouts;
}): ReactElement {
  const { t, words } = usePublicLanguage();
  const nothing = (
    <div className={panel}>
      <EmptyState icon={Briefcase} title={t.noJobs}>
        {t.noJobsHint}
      </EmptyState>
    </div>
  );
  switch (page.kind) {
    case 'company':
      return <CompanyScreen page={page} person={person} />;
    case 'companies':
      return (
        <Headed title={title} about={words.companiesAbout}>
          {page.companies.length > 0 ? <CompanyTiles companies={page.companies} /> : nothing}
          <NextPageLink path={page.nextPath} />
        </Headed>
      );
    case 'topics':
      return (
        <Headed title={title} about={words.topicsAbout}>
          <TopicLinks topics={page.topics} isOwnPage />
          <p>
            <PageLink href={PUBLIC_PATHS.home} className={buttonClass({})}>
              {t.allJobs}
            </PageLink>
          </p>
        </Headed>
      );
    case 'pricing':
      return (
        <Headed title={title} about={words.pricingAbout}>
          <PricingPlans page={page} />
        </Headed>
      );
    case 'text':
      return (
        <Headed title={title}>
          <div className={cx(card, column)}>
            <RichText nodes={page.nodes} />
          </div>
        </Headed>
      );
    default:
      return (
        <div className={contentClass}>
          <MissingPage title={title} />
        </div>
      );
  }
}
