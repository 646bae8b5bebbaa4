import type { ReactElement } from 'react';
import type { InviteStatus, SentInvite } from '../../../core/contract/schemas/invites.js';
import { Badge, type Tone } from '../../../ui/primitives/badge.js';

const STATES: Record<InviteStatus, [label: string, tone: Tone]> = {
  pending: ['Invited', 'warning'],
  rejected: ['Invite rejected', 'neutral'],
  accepted: ['Invite accepted', 'accent'],
};

export function InviteState({ invite }: { invite: SentInvite }): ReactElement {
  const [label, tone] = invite.hasApplied ? (['Applied', 'accent'] as const) : STATES[invite.status];
  return <Badge tone={tone}>{label}</Badge>;
}
