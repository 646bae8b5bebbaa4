import { type ReactElement, useCallback } from 'react';
import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';
import {
  changeMemberRole,
  getTeam,
  handOverCompany,
  removeColleague,
} from '../../../core/contract/routes/companies.js';
import type { Team } from '../../../core/contract/schemas/companies.js';
import type { User } from '../../../core/contract/schemas/profiles.js';
import { fullName } from '../../../core/domain/text.js';
import { Badge } from '../../../ui/primitives/badge.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { dividedList } from '../../../ui/styles/layout.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api } from '../../app/session.js';
import { holdUser } from '../../components/account/save-user.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { Section } from '../../components/layout/page.js';
import { InviteSection } from './invite-section.js';
import { PartyRow } from './party-row.js';

interface MemberActionsProps {
  userId: string;
  name: string;
  access: MemberAccess;
  isOwner: boolean;
  onChange: (team: Team) => void;
}

function MemberActions({ userId, name, access, isOwner, onChange }: MemberActionsProps): ReactElement {
  const role = access === 'admin' ? 'limited' : 'admin';
  const verb = role === 'admin' ? 'Make admin' : 'Limit';
  const changeRole = (close: () => void): ReactElement => (
    <ConfirmDialog
      title={role === 'admin' ? `Make ${name} an admin?` : `Limit ${name}?`}
      submitLabel={verb}
      onConfirm={() => api.call(changeMemberRole, { userId, role }).then(onChange)}
      onClose={close}
    >
      {role === 'admin'
        ? 'They will see and change all of your hiring, sites and keys.'
        : 'From now on they see only the jobs whose team they are on. Secret keys that they made stop working.'}
    </ConfirmDialog>
  );
  const handOver = (close: () => void): ReactElement => (
    <ConfirmDialog
      title={`Hand the company over to ${name}?`}
      submitLabel="Hand over"
      onConfirm={() => holdUser(api.call(handOverCompany, { userId }))}
      onClose={close}
    >
      They will manage the team and hold the plan. You stay a member, and only they can hand it back.
    </ConfirmDialog>
  );
  const remove = (close: () => void): ReactElement => (
    <ConfirmDialog
      title={`Remove ${name}?`}
      submitLabel="Remove"
      isDestructive
      onConfirm={() => api.call(removeColleague, { userId }).then(onChange)}
      onClose={close}
    >
      They lose access at once and keep their account. Their jobs, notes and chats stay with the company.
    </ConfirmDialog>
  );
  return (
    <>
      {isOwner && (
        <>
          <DialogButton isSmall label={`${verb}: ${name}`} dialog={changeRole}>
            {verb}
          </DialogButton>
          <DialogButton isSmall label={`Make owner: ${name}`} dialog={handOver}>
            Make owner
          </DialogButton>
        </>
      )}
      <DialogButton variant="grayRed" isSmall label={`Remove ${name}`} dialog={remove}>
        Remove
      </DialogButton>
    </>
  );
}

/** Give it a new key when the company or the role changes. */
export function TeamSection({ user }: { user: User }): ReactElement {
  const {
    data: team,
    error,
    reload,
    setData,
  } = useRequest(useCallback((signal: AbortSignal) => api.call(getTeam, {}, { signal }), []));
  useLiveRefresh(['company.updated'], reload);
  const isOwner = team?.members.some(({ id, role }) => id === user.id && role === 'owner') ?? false;
  return (
    <>
      <Section
        title="Team"
        description="An admin sees all of your hiring. A limited member sees only the jobs whose team they are on. The owner decides who is which."
      >
        {error && <LoadFailure message={error.message} onRetry={reload} />}
        {!team && !error && <Skeleton rows={2} />}
        <ul className={dividedList}>
          {team?.members.map((member) => {
            const name = fullName(member) || member.email;
            return (
              <PartyRow
                key={member.id}
                name={name}
                detail={`${member.email} · ${member.access === 'admin' ? 'Admin' : 'Limited'}`}
              >
                {member.id === user.id && <Badge>You</Badge>}
                {member.role === 'owner' ? (
                  <Badge tone="accent">Owner</Badge>
                ) : (
                  (isOwner || member.access === 'limited') && (
                    <MemberActions
                      userId={member.id}
                      name={name}
                      access={member.access}
                      isOwner={isOwner}
                      onChange={setData}
                    />
                  )
                )}
              </PartyRow>
            );
          })}
        </ul>
      </Section>
      {team && (
        <InviteSection
          key={String(isOwner)}
          isOwner={isOwner}
          invitations={team.invitations}
          onChange={setData}
        />
      )}
    </>
  );
}
