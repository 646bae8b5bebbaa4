import type { SubscribedFilters } from '../../../core/contract/schemas/subscriptions.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import type { Json } from '../../platform/database/json-column.js';

export interface SubscriptionTables {
  boardSubscriptions: {
    id: string;
    /** Null for the marketplace itself. */
    siteId: string | null;
    email: string;
    /** Stands for the address on this site, so that the link in any earlier mail still unsubscribes. */
    subscriber: string;
    /** The host of the page on which the visitor subscribed. */
    host: string;
    language: LanguageCode;
    filters: Json<SubscribedFilters>;
    filtersHash: string;
    /** The open jobs that excluded the visitor's place. One that stops doing so is news too. */
    excludingJobIds: Json<string[]>;
    askedAt: string;
    confirmedAt: string | null;
    /** Null until the subscription is confirmed. */
    checkedAt: string | null;
    /** The next mail tells of the jobs that arrived since then, or else since the confirmation. */
    mailedAt: string | null;
  };
}

export type SubscriptionRow = SubscriptionTables['boardSubscriptions'];
