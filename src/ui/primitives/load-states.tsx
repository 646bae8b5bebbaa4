import { CircleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { useMessages } from '../messages/use-messages.js';
import { css } from '../styles/css.js';
import { color, space, tint } from '../styles/tokens.js';
import { Button } from './button.js';
import { EmptyState } from './empty-state.js';

const bars = css({
  padding: space(5),
  '&::before,&::after': {
    content: '""',
    display: 'block',
    width: '45%',
    height: '14px',
    borderRadius: '7px',
    background: tint(color.text, 8),
  },
  '&::after': { width: '70%', height: '10px', marginTop: space(3) },
});

export function Skeleton({ rows = 3 }: { rows?: number }): ReactElement {
  const { t } = useMessages();
  return (
    <div role="status" aria-label={t.loading}>
      {Array.from({ length: rows }, (_row, key) => (
        <div key={key} className={bars} />
      ))}
    </div>
  );
}

export function LoadFailure({
  message,
  onRetry,
}: {
  message?: string;
  onRetry: () => unknown;
}): ReactElement {
  const { t } = useMessages();
  return (
    <EmptyState
      icon={CircleAlert}
      title={t.loadFailed}
      action={<Button onClick={() => onRetry()}>{t.tryAgain}</Button>}
    >
      {message}
    </EmptyState>
  );
}
