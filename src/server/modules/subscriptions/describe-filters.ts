import { formatCountries, formatSalary } from '../../../core/messages/job-format.js';
import type { MailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import type { SubscriptionRow } from './tables.js';

/** A filter names a company by its id or by its name. */
async function companyNames({ db }: Context, given: string[] = []): Promise<string[]> {
  if (given.length === 0) return [];
  const known = await db.selectFrom('companies').select(['id', 'name']).where('id', 'in', given).execute();
  return given.map((value) => known.find(({ id }) => id === value)?.name ?? value);
}

/** What a subscription is narrowed to, as whole sentences. */
export async function describeFilters(
  context: Context,
  subscription: SubscriptionRow,
  { locale, t, words }: MailLanguage,
): Promise<string[]> {
  const filters = fromJson(subscription.filters);
  const { query, department = [], skills = [], country = [], eligibleFrom } = filters;
  const terms = [
    query?.trim() && words.quoted(query.trim()),
    ...(await companyNames(context, filters.company)),
    ...department,
    ...(filters.workplace ?? []).map((value) => t.workplaces[value]),
    ...(filters.employmentType ?? []).map((value) => t.employmentTypes[value]),
    ...skills,
    filters.salary && formatSalary({ ...filters.salary, max: null }, { locale, t }),
    country.length > 0 && t.hiresFromPlaces(formatCountries(country, locale)),
  ].filter(Boolean);
  const place = [
    eligibleFrom?.country && formatCountries([eligibleFrom.country], locale),
    eligibleFrom?.timeZone?.replaceAll('_', ' '),
  ].filter(Boolean);
  return [
    ...(terms.length > 0 ? [words.subscription.onlyMatching(terms.join(', '))] : []),
    ...(place.length > 0 ? [words.subscription.onlyFrom(place.join(', '))] : []),
  ];
}
