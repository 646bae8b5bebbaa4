import { type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Application } from '../../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import { monthsAfter } from '../../../../core/domain/future-roles.js';
import { consentWording, isConsentWording } from '../../../../core/messages/consent-wordings.js';
import { type Context, timestamp } from '../../../context.js';
import { invalid } from '../../../refusal.js';
import type { ApplicationRow } from '../tables.js';

type ConsentColumns = Pick<
  ApplicationRow,
  'consentWording' | 'consentGivenAt' | 'consentEndsAt' | 'consentWithdrawnAt'
>;

/** Consent to another wording than the job's present one is refused, and one that is not asked for is not kept. */
export function consentColumns(
  givenAt: string,
  { futureRoles, company }: JobSummary,
  given: string | boolean | null | undefined,
): ConsentColumns {
  if (!futureRoles || !given)
    return { consentWording: null, consentGivenAt: null, consentEndsAt: null, consentWithdrawnAt: null };
  if (given !== true && !isConsentWording(given, futureRoles, company.name))
    throw invalid({ futureRolesConsent: 'The wording has changed. Read it again before you agree.' });
  return {
    consentWording: given === true ? consentWording(futureRoles, company.name) : given,
    consentGivenAt: givenAt,
    consentEndsAt: monthsAfter(new Date(givenAt), futureRoles.months).toISOString(),
    consentWithdrawnAt: null,
  };
}

export function consentOf(row: ApplicationRow): Application['futureRoles'] {
  const { consentWording: wording, consentEndsAt: endsAt } = row;
  return wording && endsAt
    ? {
        wording,
        givenAt: row.consentGivenAt ?? row.createdAt,
        endsAt,
        withdrawnAt: row.consentWithdrawnAt ?? row.withdrawnAt,
      }
    : null;
}

/** A condition on `applications`. Withdrawing an application withdraws its consent too. */
export function hasNoConsent(context: Context): RawBuilder<SqlBool> {
  return sql`(consent_ends_at is null or consent_ends_at <= ${timestamp(context)}
    or consent_withdrawn_at is not null or withdrawn_at is not null)`;
}
