import type { ApprovalKind } from '../../../core/contract/operator-vocabulary.js';
import { AUTH_PATHS, EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import type { Context } from '../../context.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { audienceOf } from '../jobs/index.js';

type News = Omit<Letter, 'to'>;

const OBJECT = "If you think that this is a mistake, write to the site's operator.";

function news(heading: string, paragraphs: string[], rest: Partial<News>): News {
  return { subject: heading, heading, paragraphs, ...rest };
}

function toJobPosts({ publicUrl }: Context): Pick<News, 'action'> {
  return { action: { label: 'See your job posts', url: `${publicUrl}${EMPLOYER_PATHS.jobPosts}` } };
}

export async function mailCompany(tx: Context, companyId: string, letter: News): Promise<void> {
  for (const { email } of await audienceOf(tx, { companyId, jobId: null }))
    await queueMail(tx, { ...letter, to: email });
}

export function accountSuspended(
  { config }: Context,
  reason: string,
  owned?: { name: string; isSubscribed: boolean },
): News {
  const company = owned ? ` The jobs of ${owned.name} are hidden too.` : '';
  return news(
    'Your account is suspended',
    [
      `You cannot sign in to ${config.SITE_NAME}, and your profile is hidden.${company} Nothing has been deleted.`,
      ...(owned?.isSubscribed
        ? ['Your subscription is not cancelled, but its renewals are not charged while you are suspended.']
        : []),
      `The reason: ${reason}`,
    ],
    { footnote: OBJECT },
  );
}

export function accountRestored({ config, publicUrl }: Context): News {
  return news('Your account is restored', [`You can sign in to ${config.SITE_NAME} again.`], {
    action: { label: 'Sign in', url: `${publicUrl}${AUTH_PATHS.entry}` },
  });
}

export function jobSuspended(context: Context, title: string, reason: string): News {
  return news(
    `Your job is suspended: ${title}`,
    [
      'It is hidden and takes no applications until an operator restores it. You can still edit it and answer its applicants.',
      `The reason: ${reason}`,
    ],
    { ...toJobPosts(context), footnote: OBJECT },
  );
}

export function jobRestored(context: Context, title: string): News {
  return news(`Your job is restored: ${title}`, ['Its suspension has been lifted.'], toJobPosts(context));
}

export function jobsApproved(context: Context, titles: string[]): News {
  const heading = titles.length === 1 ? 'Your job is approved' : `${titles.length} of your jobs are approved`;
  return news(heading, [titles.join('\n')], toJobPosts(context));
}

export function approved(context: Context, kind: ApprovalKind): News {
  return kind === 'first-job'
    ? news(
        'Your jobs are approved',
        ['An operator has approved your company, so its jobs can go public.'],
        toJobPosts(context),
      )
    : news('You can search candidates now', ['An operator has approved your company.'], {
        action: { label: 'Find candidates', url: `${context.publicUrl}${EMPLOYER_PATHS.findCandidates}` },
      });
}

export function declined(kind: ApprovalKind, reason: string): News {
  const heading =
    kind === 'first-job' ? 'Your jobs were not approved' : 'Your candidate search was not approved';
  return news(heading, [`The reason: ${reason}`], { footnote: OBJECT });
}
