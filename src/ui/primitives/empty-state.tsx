import type { IconNode } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { css } from '../styles/css.js';
import { color, space, tint } from '../styles/tokens.js';
import { Icon } from './icon.js';

const centred = css({
  display: 'grid',
  justifyItems: 'center',
  gap: space(1),
  padding: space(12, 5),
  textAlign: 'center',
  '&>svg': {
    boxSizing: 'content-box',
    padding: space(3),
    marginBottom: space(2),
    borderRadius: '50%',
    color: color.accent,
    background: tint(color.accent),
  },
  '&>p': { maxWidth: '28em', color: color.muted, overflowWrap: 'anywhere' },
  '&>div': { marginTop: space(3) },
});

export interface EmptyStateProps {
  icon: IconNode;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon, title, children, action }: EmptyStateProps): ReactElement {
  return (
    <div className={centred} role="status">
      <Icon of={icon} size={22} />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action && <div>{action}</div>}
    </div>
  );
}
