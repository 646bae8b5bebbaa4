import type { Person } from '../core/contract/schemas/profiles.js';
import type { Context } from './context.js';
import type { Viewer } from './modules/companies/index.js';
import type { SourceCount } from './modules/sites/index.js';
import type { Tables } from './platform/database/schema.js';
import type { Letter } from './platform/mail/letter.js';
import type { Task } from './platform/outbox/task.js';

type TableName = keyof Tables;

/** One person as one company knows them. */
export interface HeldCandidate {
  companyId: string;
  userIds: string[];
  applicationIds: string[];
  /** A module adds the files that its records name, which are then exported or erased with them. */
  fileIds: Set<string>;
}

/** One JSON file in the archive of a person's data. */
export interface PersonalExport {
  /** The tables whose rows about the person it holds. */
  tables: readonly TableName[];
  read: (context: Context, userId: string) => Promise<unknown>;
}

/**
 * A module's share in work that spans modules. `wiring.ts` lists the parts, and that is how a lower module causes work in
 * a higher one. The `on…` hooks run inside the caller's transaction, from the lowest module up.
 */
export interface ModulePart {
  tasks?: readonly Task[];
  /** The module's columns that refer to a file. A file that no such column names is deleted. */
  fileColumns?: readonly (readonly [TableName, string])[];
  /** The module's files in a person's data export, by their names in the archive. */
  exports?: Record<string, PersonalExport>;
  /** The module's tables that refer to a person and have no file of their own in the archive, each with the reason. */
  notExported?: Partial<Record<TableName, string>>;
  /** Erases what no foreign key reaches, such as rows that name the person only by their address. */
  onAccountErasing?: (tx: Context, account: Person) => Promise<void>;
  /** Runs when a company is created or renamed. */
  onCompanyNamed?: (tx: Context, companyId: string) => Promise<void>;
  /** Runs when a company's last member leaves, to delete its keys, webhooks and the like. */
  onCompanyClosing?: (tx: Context, companyId: string) => Promise<unknown>;
  /** Runs when someone leaves a company or a job's team, or is limited, to end what rested on that right. */
  onRightLost?: (tx: Context, companyId: string, userId: string) => Promise<void>;
  /** Runs when an application is withdrawn, closed or about to be erased, or its sender is told of a rejection. */
  onApplicationEnding?: (tx: Context, applicationId: string) => Promise<void>;
  /** Hands what a company holds about a contact to the account that has proved the contact's address. */
  onContactAdopted?: (tx: Context, contactId: string, userId: string) => Promise<void>;
  /** The module's records in a company's export of one candidate, by their names in the archive. */
  candidateExports?: Record<string, (context: Context, candidate: HeldCandidate) => Promise<unknown>>;
  /** Erases what a company holds about one candidate beside their applications. */
  onCandidateErasing?: (tx: Context, candidate: HeldCandidate) => Promise<unknown>;
  /** Whether the module's rows let this reader have a file that is not their own. */
  letsRead?: (context: Context, reader: Viewer, fileId: string) => Promise<boolean>;
  /** Files that others sent to this person. They go into their export, and are erased with their account. */
  filesSentTo?: (context: Context, userId: string) => Promise<{ fileId: string }[]>;
  /** Runs when the mail server refuses a letter for good. */
  onMailRefused?: (context: Context, letter: Letter, cause: string) => Promise<void>;
  onSiteDeleting?: (tx: Context, siteId: string) => Promise<void>;
  onApprovalAsked?: (tx: Context) => Promise<void>;
}

/** Facts that a lower module needs from a higher one's tables. */
export interface Questions {
  countActiveJobs: (context: Context, companyId: string) => Promise<number>;
  countBySiteAndSource: (context: Context, siteIds: string[]) => Promise<SourceCount[]>;
  countSeats: (context: Context, companyId: string) => Promise<number>;
  hasApplications: (context: Context, userId: string) => Promise<boolean>;
  /** With `interviewerId`, only an interview of theirs counts. */
  hasComingInterview: (context: Context, applicationId: string, interviewerId?: string) => Promise<boolean>;
  hasInvited: (context: Context, companyId: string, userId: string) => Promise<boolean>;
  hasOpenOffer: (context: Context, applicationId: string) => Promise<boolean>;
  hasSharedProfile: (context: Context, viewer: Viewer, userId: string) => Promise<boolean>;
  /** The logo that the operator uploaded. */
  ownLogoUrl: (context: Context) => Promise<string | null>;
}
