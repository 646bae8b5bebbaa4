import { type Context, inTransaction } from '../../context.js';
import { accountIdOf, ensureAccount } from '../../modules/accounts/users.js';
import { createCompany, type Membership, membershipOf } from '../../modules/companies/membership.js';
import { readDescribedJobs } from '../../modules/feeds/described-jobs.js';
import type { Draft } from '../../modules/imports/drafts.js';
import { previewOf } from '../../modules/imports/job-preview.js';
import { type Outcome, planBatch, writeBatch } from '../../modules/imports/reconcile.js';

export interface Written {
  outcomes: Pick<Outcome, 'result' | 'keptEdits'>[];
  jobs: () => Promise<object[]>;
}

/** Where the rows go. */
export interface Target {
  companyName: string;
  write: (drafts: Draft[]) => Promise<Written>;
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

export async function employerTarget(context: Context, employer: Employer, source: string): Promise<Target> {
  const { companyName, ...importer } = await inTransaction(context, async (tx) => {
    const userId = await ensureAccount(tx, employer.email, {
      type: 'employer',
      companyName: employer.companyName,
    });
    const membership = await membershipOf(tx, userId);
    const companyId = membership?.companyId ?? (await createCompany(tx, userId, employer.companyName));
    return { userId, companyId, companyName: membership?.companyName ?? employer.companyName };
  });
  return {
    companyName,
    async write(drafts) {
      const outcomes = await writeBatch(context, { ...importer, source }, drafts);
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
export async function rehearsalTarget(
  context: Context,
  email: string,
  source: string,
): Promise<Target | null> {
  const membership = await membershipOfAddress(context, email);
  if (!membership) return null;
  const { companyId, companyName } = membership;
  return {
    companyName,
    write: async (drafts) => ({
      outcomes: await planBatch(context, { companyId, userId: null, source }, drafts),
      jobs: () => Promise.resolve(drafts.map((draft) => previewOf(draft, companyName))),
    }),
  };
}
