import { MAIL_TOPICS, type MailTopic } from '../../../core/contract/profile-vocabulary.js';
import type { User } from '../../../core/contract/schemas/profiles.js';
import type { Context } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';

type MailPreferences = User['mailPreferences'];

export async function wantsMail(context: Context, userId: string, topic: MailTopic): Promise<boolean> {
  const row = await context.db
    .selectFrom('profiles')
    .select('mutedMail')
    .where('userId', '=', userId)
    .executeTakeFirst();
  return !row || !fromJson(row.mutedMail).includes(topic);
}

export function preferencesOf(muted: MailTopic[]): MailPreferences {
  return Object.fromEntries(MAIL_TOPICS.map((topic) => [topic, !muted.includes(topic)])) as MailPreferences;
}

export function mutedAfter(muted: MailTopic[], changes: Partial<MailPreferences>): MailTopic[] {
  return MAIL_TOPICS.filter((topic) => !(changes[topic] ?? !muted.includes(topic)));
}
