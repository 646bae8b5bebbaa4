import type { ReactElement } from 'react';
import { TOPIC_KINDS } from '../../core/contract/marketplace-vocabulary.js';
import type { ListedCompany, Topic } from '../../core/contract/schemas/public-pages.js';
import { TOPICS_IN_VIEW } from '../../core/domain/browsing.js';
import { useMessages } from '../messages/use-messages.js';
import { Avatar } from '../primitives/avatar.js';
import { buttonClass } from '../primitives/button-class.js';
import { css, cx } from '../styles/css.js';
import { panel, row, stack } from '../styles/layout.js';
import { caption, muted } from '../styles/text.js';
import { color, hairline, space } from '../styles/tokens.js';
import { PageLink } from './page-link.js';
import { sectionTitle } from './section-styles.js';
import { useVisit } from './visit.js';

const chips = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(2),
  '& a': {
    display: 'block',
    padding: space(1, 3),
    border: hairline,
    borderRadius: '1.2em',
    background: color.surface,
    color: color.text,
    textDecoration: 'none',
  },
  '& a:hover': { borderColor: color.accent, color: color.accent },
});

const folded = css({
  '& summary': {
    width: 'fit-content',
    marginBottom: space(2),
    color: color.accent,
    fontWeight: 600,
    cursor: 'pointer',
  },
});

const tiles = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(min(250px,100%),1fr))',
  gap: space(3),
  '& li': { display: 'grid', gridTemplateColumns: 'minmax(0,1fr)' },
});

const tile = cx(
  panel,
  css({
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0,1fr)',
    alignContent: 'start',
    alignItems: 'center',
    gap: space(3),
    padding: space(4),
    color: color.text,
    textDecoration: 'none',
    '&:hover': { borderColor: color.accent },
    '& strong': { display: 'block', lineHeight: 1.3 },
    '&>p': {
      gridColumn: '1/-1',
      display: '-webkit-box',
      '-webkit-box-orient': 'vertical',
      '-webkit-line-clamp': '3',
      overflow: 'hidden',
    },
  }),
);

function Chips({ topics }: { topics: Topic[] }): ReactElement {
  const { locale } = useMessages();
  return (
    <ul className={chips}>
      {topics.map(({ name, path, count }) => (
        <li key={path}>
          <PageLink href={path}>
            <bdi>{name}</bdi> <span className={caption}>{count.toLocaleString(locale)}</span>
          </PageLink>
        </li>
      ))}
    </ul>
  );
}

/** On a page of their own they are all shown. Elsewhere the rarer ones are folded away. */
export function TopicLinks({ topics, isOwnPage }: { topics: Topic[]; isOwnPage?: boolean }): ReactElement {
  const { words } = useVisit();
  const [Heading, shown] = isOwnPage ? (['h2', Infinity] as const) : (['h3', TOPICS_IN_VIEW] as const);
  return (
    <div className={stack(isOwnPage ? 8 : 5)}>
      {TOPIC_KINDS.map((kind) => {
        const ofKind = topics.filter((topic) => topic.kind === kind);
        return (
          ofKind.length > 0 && (
            <div key={kind} className={stack(2)}>
              <Heading className={isOwnPage ? sectionTitle : muted}>{words.topics[kind]}</Heading>
              <Chips topics={ofKind.slice(0, shown)} />
              {ofKind.length > shown && (
                <details className={folded}>
                  <summary>{words.showAll(ofKind.length)}</summary>
                  <Chips topics={ofKind.slice(shown)} />
                </details>
              )}
            </div>
          )
        );
      })}
    </div>
  );
}

export function CompanyTiles({ companies }: { companies: ListedCompany[] }): ReactElement {
  const { locale, t } = useMessages();
  return (
    <ul className={tiles}>
      {companies.map(({ name, logoUrl, about, path, count }) => (
        <li key={path}>
          <PageLink href={path} className={tile}>
            <Avatar name={name} url={logoUrl} size={44} isSquare />
            <span>
              <strong dir="auto">{name}</strong>
              <span className={caption}>{t.jobCount(count, count.toLocaleString(locale))}</span>
            </span>
            {about && (
              <p className={caption} dir="auto">
                {about}
              </p>
            )}
          </PageLink>
        </li>
      ))}
    </ul>
  );
}

export function NextPageLink({ path }: { path: string | null }): ReactElement | null {
  const { t } = useMessages();
  return path ? (
    <p className={row(2, 'center')}>
      <PageLink href={path} className={buttonClass({})}>
        {t.showMore}
      </PageLink>
    </p>
  ) : null;
}
