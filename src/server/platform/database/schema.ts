import type { Kysely } from 'kysely';
import type { AccountTables } from '../../modules/accounts/tables.js';
import type { ApplicationTables } from '../../modules/applications/tables.js';
import type { ApprovalTables } from '../../modules/approvals/tables.js';
import type { BillingTables } from '../../modules/billing/tables.js';
import type { ChatTables } from '../../modules/chat/tables.js';
import type { CompanyTables } from '../../modules/companies/tables.js';
import type { CompanyApiTables } from '../../modules/company-api/tables.js';
import type { ConsentTables } from '../../modules/consents/tables.js';
import type { FileTables } from '../../modules/files/tables.js';
import type { ImportTables } from '../../modules/imports/tables.js';
import type { InsightTables } from '../../modules/insights/tables.js';
import type { InterviewTables } from '../../modules/interviews/tables.js';
import type { InviteTables } from '../../modules/invites/tables.js';
import type { JobTables } from '../../modules/jobs/tables.js';
import type { MarketplaceTables } from '../../modules/marketplace/tables.js';
import type { NotificationTables } from '../../modules/notifications/tables.js';
import type { OfferTables } from '../../modules/offers/tables.js';
import type { OperatorTables } from '../../modules/operator/tables.js';
import type { PageTables } from '../../modules/pages/tables.js';
import type { ProfileTables } from '../../modules/profiles/tables.js';
import type { ReplyTables } from '../../modules/replies/tables.js';
import type { SavedTables } from '../../modules/saved/tables.js';
import type { ScorecardTables } from '../../modules/scorecards/tables.js';
import type { SearchTables } from '../../modules/search/tables.js';
import type { SignInTables } from '../../modules/sign-in/tables.js';
import type { SiteTables } from '../../modules/sites/tables.js';
import type { SubscriptionTables } from '../../modules/subscriptions/tables.js';
import type { TeamTables } from '../../modules/team/tables.js';
import type { VideoTables } from '../../modules/videos/tables.js';
import type { WebhookTables } from '../../modules/webhooks/tables.js';

interface PlatformTables {
  installation: { name: string; value: string };
  rateCounters: { key: string; used: number; expiresAt: string };
  /** Written only by triggers. See `change-stamp.ts`. */
  boardChanges: { scope: string; mark: string };
  /** One for each backup under way. */
  erasureHolds: { id: string; expiresAt: string };
  /** The writes that came with an `Idempotency-Key`. Nothing here can be read without that key. */
  keyedWrites: {
    id: string;
    fingerprint: string;
    attempt: string;
    /** An attempt that is alive keeps moving this ahead. */
    busyUntil: string;
    hasCommitted: number;
    isFinished: number;
    sealedReply: string | null;
    updatedAt: string;
  };
  outbox: {
    id: string;
    kind: string;
    payload: string;
    /** While a row with this key waits, no second one is queued. */
    uniqueKey: string | null;
    /** Empty where the work is nobody's in particular. */
    owner: string;
    attempts: number;
    /** Claiming a row moves this ahead, so the work of a process that died comes due again. */
    runAt: string;
    lastError: string | null;
    failedAt: string | null;
    createdAt: string;
  };
}

/** Names are camelCase here and snake_case in the database. */
export type Tables = PlatformTables &
  AccountTables &
  TeamTables &
  ApprovalTables &
  SignInTables &
  ApplicationTables &
  BillingTables &
  ChatTables &
  CompanyTables &
  CompanyApiTables &
  ConsentTables &
  FileTables &
  ImportTables &
  InsightTables &
  InviteTables &
  JobTables &
  MarketplaceTables &
  NotificationTables &
  OperatorTables &
  PageTables &
  ProfileTables &
  SavedTables &
  ScorecardTables &
  InterviewTables &
  OfferTables &
  ReplyTables &
  SearchTables &
  SiteTables &
  SubscriptionTables &
  VideoTables &
  WebhookTables;

export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';
