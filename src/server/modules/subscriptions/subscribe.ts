import { randomUUID } from 'node:crypto';
import type { ParsedInput } from '../../../core/contract/route.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import type { Client } from '../../http/handler.js';
import { toJson } from '../../platform/database/json-column.js';
import type { Letter } from '../../platform/mail/letter.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { sha256, sign } from '../../platform/secret.js';
import { mailedLinkUrl } from '../pages/index.js';
import type { SiteScope } from '../sites/index.js';
import { CONFIRM_WITHIN_DAYS, confirmLink } from './confirm.js';
import { boardOf } from './subscribed-board.js';
import type { SubscriptionRow } from './tables.js';

const PER_NETWORK: RateLimit = { what: 'subscriptions from this network', max: 20, perSeconds: 3600 };
const PER_ADDRESS: RateLimit = { what: 'subscriptions for this address', max: 5, perSeconds: 3600 };
const PER_ADDRESS_A_DAY: RateLimit = {
  what: 'subscriptions for this address today',
  max: 10,
  perSeconds: 86_400,
};

/** It holds nothing that the visitor typed, as anyone can have it sent to any address. */
async function confirmationLetter(context: Context, subscription: SubscriptionRow): Promise<Letter> {
  const { id, email, language } = subscription;
  const { company, name } = await boardOf(context, subscription);
  const { subscription: words, ignore } = mailLanguage(language).words;
  return {
    to: email,
    language,
    company,
    isUrgent: true,
    subject: words.confirmSubject(name),
    heading: words.confirmHeading,
    paragraphs: [words.promise(name)],
    action: { label: words.confirm, url: mailedLinkUrl(context, confirmLink, id, language) },
    footnote: `${ignore} ${words.erasedAfter(CONFIRM_WITHIN_DAYS)}`,
  };
}

/** Every request gets the same reply and mail, so that nobody learns who has subscribed. */
export async function askToSubscribe(
  context: Context,
  client: Client,
  site: SiteScope | null,
  { email, filters, language = 'en' }: ParsedInput<'subscribeToMarketplace'>,
): Promise<void> {
  await spend(context, PER_NETWORK, client.ip);
  for (const limit of [PER_ADDRESS, PER_ADDRESS_A_DAY]) await spend(context, limit, email);
  const askedAt = timestamp(context);
  await inTransaction(context, async (tx) => {
    const subscription = await tx.db
      .insertInto('boardSubscriptions')
      .values({
        ...{ id: randomUUID(), siteId: site?.id ?? null, email, language, askedAt },
        subscriber: sign(tx.secret, 'subscriber', site?.id ?? '', email),
        host: new URL(site ? client.origin : tx.publicUrl).host,
        filters: toJson(filters),
        filtersHash: sha256(toJson(filters)),
        excludingJobIds: toJson([]),
      })
      .onConflict((conflict) =>
        conflict.columns(['subscriber', 'filtersHash']).doUpdateSet((eb) => ({
          askedAt,
          // A stranger must not be able to change a subscription that runs.
          language: eb
            .case()
            .when('boardSubscriptions.confirmedAt', 'is', null)
            .then(eb.ref('excluded.language'))
            .else(eb.ref('boardSubscriptions.language'))
            .end(),
        })),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    await queueMail(tx, await confirmationLetter(tx, { ...subscription, language }));
  });
}
