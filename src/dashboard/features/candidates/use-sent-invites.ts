import { useCallback, useEffect, useState } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import { listJobInvites } from '../../../core/contract/routes/invites.js';
import type { SentInvite } from '../../../core/contract/schemas/invites.js';
import type { SocketEvent } from '../../../core/contract/socket.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api } from '../../app/session.js';

export const INVITE_EVENTS: readonly SocketEvent[] = [
  'invite.created',
  'invite.updated',
  'application.created',
  'application.updated',
];

async function fetchInvites(jobId: string, ids: string[], signal: AbortSignal): Promise<SentInvite[]> {
  const found: SentInvite[] = [];
  for (let start = 0; start < ids.length; start += MAX_PAGE_SIZE) {
    const candidateIds = ids.slice(start, start + MAX_PAGE_SIZE);
    found.push(
      ...(await api.call(listJobInvites, { jobId, candidateIds, limit: MAX_PAGE_SIZE }, { signal })).invites,
    );
  }
  return found;
}

export interface SentInvites {
  of: (candidateId: string) => SentInvite | undefined;
  add: (invite: SentInvite) => void;
}

/** Which of the shown candidates have an invite to the job, kept up to date. */
export function useSentInvites(jobId: string | undefined, candidateIds: string[]): SentInvites {
  const [known, setKnown] = useState<SentInvite[]>([]);
  const ids = candidateIds.join();
  const { data, reload } = useRequest(
    useCallback(
      async (signal) => (jobId && ids ? fetchInvites(jobId, ids.split(','), signal) : []),
      [jobId, ids],
    ),
  );
  // The last answer stays while the next page's is on its way.
  useEffect(() => data && setKnown(data), [data]);
  useLiveRefresh(INVITE_EVENTS, reload);
  return {
    of: (candidateId) => known.find((invite) => invite.jobId === jobId && invite.candidateId === candidateId),
    add: (invite) => setKnown((held) => [invite, ...held]),
  };
}
