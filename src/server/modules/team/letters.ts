import type { MemberAccess } from '../../../core/contract/hiring-vocabulary.js';
import type { Person } from '../../../core/contract/schemas/profiles.js';
import { EMPLOYER_PATHS, SEEKER_PATHS } from '../../../core/domain/paths.js';
import { fullName } from '../../../core/domain/text.js';
import type { Context } from '../../context.js';
import type { Letter } from '../../platform/mail/letter.js';

export const INVITATION_DAYS = 14;

export function invitationLetter(
  context: Context,
  to: string,
  sender: Person,
  companyName: string,
  access: MemberAccess,
): Letter {
  const work = access === 'admin' ? 'post jobs and review applicants' : 'help with hiring';
  return {
    to,
    subject: `Join ${companyName} on ${context.config.SITE_NAME}`,
    heading: `Join ${companyName}`,
    paragraphs: [
      `${fullName(sender) || 'A colleague'} (${sender.email}) invites you to ${work} for ${companyName}.`,
      `Sign in as ${to} to accept. If you have no account yet, signing in with a code makes one.`,
    ],
    action: { label: 'See the invitation', url: `${context.publicUrl}${SEEKER_PATHS.companySettings}` },
    footnote: `The invitation is good for ${INVITATION_DAYS} days. If you did not expect it, ignore this mail.`,
  };
}

export function removalLetter(to: string, companyName: string): Letter {
  return {
    to,
    subject: `You are no longer a member of ${companyName}`,
    heading: 'Your membership has ended',
    paragraphs: [`${companyName} removed you from its team. You keep your account and your profile.`],
  };
}

export function handOverLetter(context: Context, to: string, companyName: string): Letter {
  return {
    to,
    subject: `You now own ${companyName} on ${context.config.SITE_NAME}`,
    heading: `You now own ${companyName}`,
    paragraphs: [
      'The company was handed over to you. You can invite and remove colleagues, and you hold its plan.',
    ],
    action: { label: 'See your team', url: `${context.publicUrl}${EMPLOYER_PATHS.companySettings}` },
  };
}
