import type { ReactElement } from 'react';
import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';
import { cancelInvitation, inviteColleague } from '../../../core/contract/routes/companies.js';
import type { Team } from '../../../core/contract/schemas/companies.js';
import { formatDay } from '../../../core/messages/job-format.js';
import { Button } from '../../../ui/primitives/button.js';
import { RadioGroup } from '../../../ui/primitives/choices.js';
import { Form } from '../../../ui/primitives/form.js';
import { TextField } from '../../../ui/primitives/text-field.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { dividedList, row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { api } from '../../app/session.js';
import { toast, toastError } from '../../app/toasts.js';
import { Section } from '../../components/layout/page.js';
import { PartyRow } from './party-row.js';

const ROLES = [
  { value: 'admin', label: 'Admin', hint: 'Sees and changes everything.' },
  {
    value: 'limited',
    label: 'Limited',
    hint: 'Sees only the jobs whose team they are on, as a manager or an interviewer.',
  },
] as const;

export interface InviteSectionProps {
  invitations: Team['invitations'];
  isOwner: boolean;
  onChange: (team: Team) => void;
}

export function InviteSection({ invitations, isOwner, onChange }: InviteSectionProps): ReactElement {
  const form = useForm<{ email: string; role: MemberAccess }>({
    email: '',
    role: isOwner ? 'admin' : 'limited',
  });

  async function invite(email: string, role: MemberAccess): Promise<void> {
    onChange(await api.call(inviteColleague, { email, role }));
    toast.success(`An invitation is on its way to ${email}.`);
  }

  return (
    <Section title="Invite a colleague">
      <Form
        form={form}
        onSubmit={({ email, role }) => invite(email, role).then(() => form.set({ email: '' }))}
        actions={
          <div className={row()}>
            <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
              Send invitation
            </Button>
          </div>
        }
      >
        <TextField label="Their email" type="email" autoComplete="off" {...form.field('email')} />
        {isOwner ? (
          <RadioGroup {...form.field('role')} label="Their role" options={ROLES} />
        ) : (
          <p className={caption}>They join as a limited member. Only the owner invites admins.</p>
        )}
      </Form>
      {invitations.length > 0 && (
        <ul className={dividedList} aria-label="Open invitations">
          {invitations.map(({ id, email, access, expiresAt }) => (
            <PartyRow
              key={id}
              name={email}
              detail={`Invited as ${access === 'admin' ? 'an admin' : 'a limited member'}, good until ${formatDay(expiresAt, 'en')}`}
            >
              {(isOwner || access === 'limited') && (
                <>
                  <Button
                    isSmall
                    label={`Send again to ${email}`}
                    onClick={() => void invite(email, access).catch(toastError)}
                  >
                    Send again
                  </Button>
                  <Button
                    variant="grayRed"
                    isSmall
                    label={`Cancel the invitation to ${email}`}
                    onClick={() => void api.call(cancelInvitation, { id }).then(onChange, toastError)}
                  >
                    Cancel
                  </Button>
                </>
              )}
            </PartyRow>
          ))}
        </ul>
      )}
    </Section>
  );
}
