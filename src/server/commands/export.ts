import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { readConfig } from '../config.js';
import type { Context } from '../context.js';
import { membershipOfAddress } from './import/target.js';
import { describedJobs, type JobCondition } from '../modules/feeds/described-jobs.js';
import { csvExport, jsonExport } from '../modules/feeds/export.js';
import { openContext } from '../open-context.js';
import { UsageError } from '../usage-error.js';
import { isInstalled } from './installation.js';

async function jobsOf(context: Context, employer: string | undefined): Promise<JobCondition> {
  if (employer === undefined) return (eb) => eb.and([]);
  const membership = await membershipOfAddress(context, employer.trim().toLowerCase());
  if (!membership) throw new UsageError(`--employer: No company has a member with the address ${employer}.`);
  return (eb) => eb('jobs.companyId', '=', membership.companyId);
}

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ args, options: { format: text, employer: text, output: text } });
  const { employer, output, format = /\.csv$/i.test(output ?? '') ? 'csv' : 'json' } = values;
  if (format !== 'json' && format !== 'csv') throw new UsageError('--format: Use json or csv.');
  const config = readConfig(process.env);
  if (!isInstalled(config))
    throw new UsageError(
      `There is no data in ${config.DATA_DIR}. Set DATA_DIR or DATABASE_URL as for the server.`,
    );

  const { context, close } = await openContext(config);
  try {
    const pages = describedJobs(context, await jobsOf(context, employer));
    await pipeline(
      format === 'csv' ? csvExport(pages) : jsonExport(pages),
      output ? createWriteStream(output) : process.stdout,
    );
  } finally {
    await close();
  }
}
