import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Badge } from '../../../ui/primitives/badge.js';
import { css } from '../../../ui/styles/css.js';
import { color, fontSize, space } from '../../../ui/styles/tokens.js';

const strip = css({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 'clamp(14px,2vw,24px)',
  boxShadow: `inset 0 -1px ${color.border}`,
  '& a': {
    display: 'flex',
    alignItems: 'center',
    gap: space(1.5),
    padding: space(2, 0),
    borderBottom: '2px solid transparent',
    color: color.muted,
    fontWeight: 500,
    textDecoration: 'none',
    overflowWrap: 'anywhere',
    outlineOffset: '-2px',
  },
  '& a:hover': { color: color.text },
  '& a[aria-current]': { borderColor: color.accent, color: color.text, fontWeight: 600 },
  '@media (max-width:400px)': { columnGap: space(2.5), fontSize: fontSize.small },
});

export interface Tab {
  /** A path, or a query such as `?status=new`. */
  to: string;
  label: string;
  count?: number;
  isCurrent: boolean;
}

/** Tabs are links, so that the chosen one survives a reload and Back. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactElement {
  return (
    <nav className={strip} aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.isCurrent ? 'page' : undefined} preventScrollReset>
          {tab.label}
          {tab.count !== undefined && (
            <Badge tone={tab.isCurrent ? 'accent' : 'neutral'}>{tab.count.toLocaleString('en')}</Badge>
          )}
        </Link>
      ))}
    </nav>
  );
}
