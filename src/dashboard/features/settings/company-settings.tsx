import { Building2 } from 'lucide';
import { type ReactElement, useCallback } from 'react';
import { useNavigate } from 'react-router';
import {
  acceptInvitation,
  declineInvitation,
  leaveCompany,
  listReceivedInvitations,
} from '../../../core/contract/routes/companies.js';
import { getUser } from '../../../core/contract/routes/profiles.js';
import type { ReceivedInvitation } from '../../../core/contract/schemas/companies.js';
import { EMPLOYER_PATHS, SEEKER_PATHS } from '../../../core/domain/paths.js';
import { formatDay } from '../../../core/messages/job-format.js';
import { Button } from '../../../ui/primitives/button.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { dividedList, panel } from '../../../ui/styles/layout.js';
import { api, useUser } from '../../app/session.js';
import { toast, toastError } from '../../app/toasts.js';
import { holdUser } from '../../components/account/save-user.js';
import { ButtonLink } from '../../components/controls/button-link.js';
import { DialogButton } from '../../components/controls/dialog-button.js';
import { ConfirmDialog } from '../../components/forms/form-dialog.js';
import { Section } from '../../components/layout/page.js';
import { SettingsPage } from '../../components/layout/settings-page.js';
import { PartyRow } from './party-row.js';
import { TeamSection } from './team-section.js';

function InvitationRow({
  invitation,
  onDeclined,
}: {
  invitation: ReceivedInvitation;
  onDeclined: () => void;
}): ReactElement {
  const { id, company, expiresAt } = invitation;
  const navigate = useNavigate();

  async function join(): Promise<void> {
    await holdUser(api.call(acceptInvitation, { id }));
    toast.success(`You have joined ${company.name}.`);
    await navigate(EMPLOYER_PATHS.home);
  }

  return (
    <PartyRow
      name={company.name}
      url={company.logoUrl}
      isSquare
      detail={`Invites you to its team, until ${formatDay(expiresAt, 'en')}`}
    >
      <Button
        variant="primary"
        isSmall
        label={`Join ${company.name}`}
        onClick={() => void join().catch(toastError)}
      >
        Join
      </Button>
      <Button
        isSmall
        label={`Decline ${company.name}`}
        onClick={() => void api.call(declineInvitation, { id }).then(onDeclined, toastError)}
      >
        Decline
      </Button>
    </PartyRow>
  );
}

function LeaveSection({ name }: { name: string }): ReactElement {
  const navigate = useNavigate();
  const { id } = useUser();

  async function leave(): Promise<void> {
    const reply = await api.call(leaveCompany, {}).catch(async (error: unknown) => {
      // Someone who has left may not repeat the call, so their account has to tell whether a lost one went through.
      const { user } = await api.call(getUser, { id }).catch(() => ({ user: null }));
      if (user && 'visibility' in user && !user.company) return { user };
      throw error;
    });
    await navigate(SEEKER_PATHS.companySettings);
    await holdUser(Promise.resolve(reply));
  }

  const confirm = (close: () => void): ReactElement => (
    <ConfirmDialog
      title={`Leave ${name}?`}
      submitLabel="Leave"
      isDestructive
      onConfirm={leave}
      onClose={close}
    >
      To come back, you will need a new invitation.
    </ConfirmDialog>
  );
  return (
    <Section
      title="Leave the company"
      description="You keep your account. Your jobs, notes and chats stay with the company."
      actions={
        <DialogButton variant="grayRed" dialog={confirm}>
          Leave
        </DialogButton>
      }
    />
  );
}

export function CompanySettings(): ReactElement {
  const user = useUser();
  const { company } = user;
  const { data, error, reload } = useRequest(
    useCallback((signal: AbortSignal) => api.call(listReceivedInvitations, {}, { signal }), []),
  );
  const invitations = data?.invitations ?? [];
  return (
    <SettingsPage>
      {invitations.length > 0 && (
        <Section
          title="Invitations"
          description={
            company && `You can belong to one company at a time, and now belong to ${company.name}.`
          }
        >
          <ul className={dividedList}>
            {invitations.map((invitation) => (
              <InvitationRow key={invitation.id} invitation={invitation} onDeclined={reload} />
            ))}
          </ul>
        </Section>
      )}
      {company?.access === 'limited' && (
        <Section
          title={company.name}
          description="You are a limited member: you see the jobs whose team you are on, and can refer people for any job."
        />
      )}
      {company?.access === 'admin' && <TeamSection key={company.id + company.role} user={user} />}
      {company?.role === 'member' && <LeaveSection name={company.name} />}
      {!company && invitations.length === 0 && (
        <div className={panel}>
          {error && <LoadFailure message={error.message} onRetry={reload} />}
          {!data && !error && <Skeleton rows={2} />}
          {data && (
            <EmptyState
              icon={Building2}
              title="You belong to no company"
              action={<ButtonLink to={EMPLOYER_PATHS.home}>Start hiring</ButtonLink>}
            >
              An invitation that a company sends to {user.email} appears here.
            </EmptyState>
          )}
        </div>
      )}
    </SettingsPage>
  );
}
