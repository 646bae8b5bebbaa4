import type { IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { Avatar, type AvatarProps } from '../../../../ui/primitives/avatar.js';
import { Icon } from '../../../../ui/primitives/icon.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { card, stack } from '../../../../ui/styles/layout.js';
import { color, space } from '../../../../ui/styles/tokens.js';
import { shortLink } from './format.js';

const story = css({ whiteSpace: 'pre-line', overflowWrap: 'anywhere' });

export function Story({ text }: { text: string | null }): ReactElement | null {
  return text ? (
    <p className={story} dir="auto">
      {text}
    </p>
  ) : null;
}

/** A link that a user gave. We don't vouch for it, and it learns nothing of this page. */
export function OutsideLink({ url, children }: { url: string; children?: ReactNode }): ReactElement {
  return (
    <a href={url} className={story} target="_blank" rel="nofollow ugc noreferrer">
      {children ?? shortLink(url)}
    </a>
  );
}

const factList = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: space(1, 5),
  color: color.muted,
  '& li': { display: 'flex', gap: space(1.5), minWidth: 0, minHeight: '24px' },
  '& svg': { marginTop: '.2em' },
});

/** Short facts, each behind its icon. Those that are not stated are left out. */
export function Facts({ facts }: { facts: [IconNode, ReactNode][] }): ReactElement | null {
  const stated = facts.filter(([, fact]) => Boolean(fact));
  return stated.length === 0 ? null : (
    <ul className={factList}>
      {stated.map(([icon, fact], key) => (
        <li key={key}>
          <Icon of={icon} />
          <span className={story}>{fact}</span>
        </li>
      ))}
    </ul>
  );
}

const masthead = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr) auto',
  alignItems: 'start',
  gap: space(3, 5),
  '& :is(h1,h2)': { fontSize: '1.33em', overflowWrap: 'anywhere' },
  '@media (max-width:560px)': {
    '&>:nth-child(2)': { gridArea: '2/1/3/4' },
    '&>:nth-child(3)': { gridColumn: 3 },
  },
});

export interface MastheadProps extends Omit<AvatarProps, 'size'> {
  /** Where it is the page's own heading. */
  isMain?: boolean;
  subtitle?: string | null;
  action?: ReactNode;
  children: ReactNode;
}

/** The card that opens a person's or a company's page. */
export function Masthead({ isMain, subtitle, action, children, ...avatar }: MastheadProps): ReactElement {
  const Heading = isMain ? 'h1' : 'h2';
  return (
    <section className={cx(card, masthead)}>
      <Avatar {...avatar} size={80} />
      <div className={stack(3)}>
        <div className={stack(1)}>
          <Heading dir="auto">{avatar.name}</Heading>
          <Story text={subtitle ?? null} />
        </div>
        {children}
      </div>
      {action}
    </section>
  );
}
