import { type ReactElement, useCallback } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import type { Input } from '../../../core/contract/route.js';
import { createChat } from '../../../core/contract/routes/chat.js';
import { Skeleton } from '../../../ui/primitives/load-states.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { api } from '../../app/session.js';
import { UnavailableChat } from './unavailable-chat.js';

export function StartChat({ side, userId, companyId }: Input<'createChat'>): ReactElement {
  const { data, error, reload } = useRequest(
    useCallback(
      (signal) => api.call(createChat, { side, userId, companyId }, { signal }),
      [side, userId, companyId],
    ),
  );
  const about = useSearchParams()[0].get('about');
  if (data)
    return (
      <Navigate to={`?chat=${data.chat.id}${about ? `&about=${encodeURIComponent(about)}` : ''}`} replace />
    );
  if (!error) return <Skeleton />;
  const reason =
    side === 'company'
      ? 'You can write to people who applied to you, or whose profile is open to employers.'
      : 'You can write to a company once you have applied there, or it has written to you.';
  return <UnavailableChat error={error} reason={reason} onRetry={reload} />;
}
