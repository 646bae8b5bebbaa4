import type { ImportChoices } from '../../../core/contract/schemas/imports.js';
import { type Context, inTransaction } from '../../context.js';
import { accountIdOf } from '../../modules/accounts/index.js';
import { ensureAccount } from '../../modules/sign-in/index.js';
import { createCompany, type Membership, membershipOf } from '../../modules/companies/index.js';
import { readDescribedJobs } from '../../modules/feeds/index.js';
import {
  destinationOf,
  type Draft,
  matchRows,
  newRowsReader,
  type Plan,
  planBatch,
  plannedJob,
  type Reading,
  rememberList,
  type RowResult,
  writeBatch,
} from '../../modules/imports/index.js';
import { holdOnNewJobs } from '../../modules/jobs/index.js';

export interface Written {
  outcomes: Pick<Plan, 'draft' | 'result' | 'keptEdits' | 'isBare' | 'stored' | 'changes'>[];
  jobs: () => Promise<object[]>;
}

/** Where the rows go. */
export interface Target {
  companyName: string;
  warnings: string[];
  write: (drafts: Draft[]) => Promise<Written>;
}

/** The list that is being imported. */
export interface List {
  /** The file's name, or the address. */
  name: string;
  source: string;
  reading: Reading;
  choices: ImportChoices;
  results: () => AsyncIterable<RowResult>;
}

export interface Employer {
  email: string;
  /** For the company, if it has to be created. */
  companyName: string;
}

export async function membershipOfAddress(context: Context, email: string): Promise<Membership | undefined> {
  const userId = await accountIdOf(context, email);
  return userId ? membershipOf(context, userId) : undefined;
}

async function holdWarnings(context: Context, companyId: string): Promise<string[]> {
  const hold = await holdOnNewJobs(context, companyId);
  return hold ? [`An operator's hold (${hold}) keeps this company's jobs from the public.`] : [];
}

export async function employerTarget(context: Context, employer: Employer, list: List): Promise<Target> {
  const { companyName, ...importer } = await inTransaction(context, async (tx) => {
    const userId = await ensureAccount(tx, employer.email, {
      type: 'employer',
      companyName: employer.companyName,
    });
    const membership = await membershipOf(tx, userId);
    const companyId = membership?.companyId ?? (await createCompany(tx, userId, employer.companyName));
    return { userId, companyId, companyName: membership?.companyName ?? employer.companyName };
  });
  const destination = await destinationOf(
    context,
    { ...importer, feedId: null, url: list.name },
    list.source,
  );
  const matches = await matchRows(context, destination, list.reading, list.results());
  await rememberList(context, importer.companyId, list.name, list.reading, list.choices);
  const readAhead = newRowsReader(matches);
  return {
    companyName,
    warnings: await holdWarnings(context, importer.companyId),
    async write(drafts) {
      const outcomes = await writeBatch(context, destination, matches, readAhead(drafts));
      return {
        outcomes,
        jobs: () =>
          readDescribedJobs(
            context,
            outcomes.map(({ jobId }) => jobId),
          ),
      };
    },
  };
}

/** Only reads. Without an employer of that address it is no target, and every row would be new. */
export async function rehearsalTarget(context: Context, email: string, list: List): Promise<Target | null> {
  const membership = await membershipOfAddress(context, email);
  if (!membership) return null;
  const { companyId, companyName } = membership;
  const destination = await destinationOf(
    context,
    { companyId, userId: null, feedId: null, url: list.name },
    list.source,
  );
  const matches = await matchRows(context, destination, list.reading, list.results());
  return {
    companyName,
    warnings: await holdWarnings(context, companyId),
    async write(drafts) {
      const outcomes = await planBatch(context, destination, matches, drafts);
      return { outcomes, jobs: () => Promise.resolve(outcomes.map((plan) => plannedJob(plan, companyName))) };
    },
  };
}
