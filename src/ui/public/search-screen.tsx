import { ArrowRight, CalendarCheck, Globe, Send } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { PageOfKind } from '../../core/contract/schemas/public-pages.js';
import { AUTH_PATHS } from '../../core/domain/paths.js';
import { PUBLIC_PATHS } from '../../core/domain/public-paths.js';
import { buttonClass } from '../primitives/button-class.js';
import { Icon } from '../primitives/icon.js';
import { css, cx } from '../styles/css.js';
import { row, stack } from '../styles/layout.js';
import { muted } from '../styles/text.js';
import { color, radius, tint } from '../styles/tokens.js';
import { CompanyTiles, TopicLinks } from './browsing.js';
import { PageLink } from './page-link.js';
import { contentClass, heroClass, sectionTitle } from './section-styles.js';
import { useVisit } from './visit.js';

const PROMISE_ICONS = [Globe, Send, CalendarCheck];

const pitch = css({
  padding: 'clamp(20px,4vw,36px)',
  borderRadius: `calc(${radius}*2)`,
  background: tint(color.accent),
  '&>div': { flex: '1 1 380px' },
});

function Browse({
  title,
  allPath,
  children,
}: {
  title: string;
  allPath?: string;
  children: ReactNode;
}): ReactElement {
  const { words } = useVisit();
  return (
    <section className={stack(4)}>
      <div className={row(2, 'space-between')}>
        <h2 className={sectionTitle}>{title}</h2>
        {allPath && (
          <PageLink
            href={allPath}
            className={buttonClass({ variant: 'text', isSmall: true })}
            aria-label={`${words.seeAll}: ${title}`}
          >
            {words.seeAll} <Icon of={ArrowRight} />
          </PageLink>
        )}
      </div>
      {children}
    </section>
  );
}

/** The home page and a topic's page, around their search. */
export function SearchScreen({
  page,
  children,
}: {
  page: PageOfKind<'search'>;
  children: ReactNode;
}): ReactElement {
  const { words } = useVisit();
  const { heading, introduction, topics, companies } = page;
  return (
    <>
      <div className={heroClass}>
        <h1 dir="auto">
          {heading ?? (
            <>
              {words.headline[0]} <span>{words.headline[1]}</span>
            </>
          )}
        </h1>
        {introduction ? (
          <p dir="auto">{introduction}</p>
        ) : (
          <ul>
            {PROMISE_ICONS.map((icon, index) => (
              <li key={index}>
                <Icon of={icon} />
                {words.promises[index]}
              </li>
            ))}
          </ul>
        )}
      </div>
      <div className={cx(contentClass, stack(12))}>
        {children}
        {companies.length > 0 && (
          <Browse title={words.companiesHiring} allPath={PUBLIC_PATHS.companies}>
            <CompanyTiles companies={companies} />
          </Browse>
        )}
        {topics.length > 0 && (
          <Browse title={words.allTopics} allPath={PUBLIC_PATHS.topics}>
            <TopicLinks topics={topics} />
          </Browse>
        )}
        <section className={cx(row(5), pitch)}>
          <div className={stack(1)}>
            <h2 className={sectionTitle}>{words.pitchTitle}</h2>
            <p className={muted}>{words.pitch}</p>
          </div>
          <PageLink href={AUTH_PATHS.employerRegister} className={buttonClass({ variant: 'apply' })}>
            {words.startHiring}
          </PageLink>
        </section>
      </div>
    </>
  );
}
