import { randomUUID } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { FORMAT_NAMES } from '../../core/contract/import-vocabulary.js';
import type { ImportChoices } from '../../core/contract/schemas/imports.js';
import { type Config, readConfig } from '../config.js';
import type { Context } from '../context.js';
import {
  batchesOf,
  batchSettler,
  compact,
  counted,
  downloadPages,
  type Draft,
  mappingWith,
  missingTitle,
  NO_COUNTS,
  openPages,
  type Pages,
  previewOf,
  type Reading,
  recallList,
  sourceOf,
  type Survey,
  type SurveyedList,
  withRemembered,
  withSpool,
} from '../modules/imports/index.js';
import { hostOf, isPrivateAddress } from '../platform/private-address.js';
import { Refusal } from '../refusal.js';
import { UsageError } from '../usage-error.js';
import { chosenMapping, type ImportArguments, readArguments } from './import/arguments.js';
import { jsonReport, textReport } from './import/report.js';
import type { List, Target } from './import/target.js';
import { isInstalled } from './installation.js';
import { withProgress } from './progress.js';

/** The operator may name an address on their own network. A public one still may not redirect into it. */
async function settingsFor(config: Config, url: string): Promise<Config> {
  const found = await lookup(hostOf(url)).catch(() => null);
  return found && isPrivateAddress(found.address) ? { ...config, ALLOW_PRIVATE_URLS: 'on' } : config;
}

function isAddress(from: string): boolean {
  return /^https?:\/\//i.test(from) && URL.canParse(from);
}

/** The file is opened more than once, so what comes from an address or a pipe is kept for the while. */
async function withFile(config: Config, from: string, work: (pages: Pages) => Promise<void>): Promise<void> {
  const isUrl = isAddress(from);
  const found = isUrl ? null : await stat(from).catch(() => null);
  if (found?.isFile()) return work([from]);
  if (!isUrl && (!found || found.isDirectory())) throw new UsageError(`There is no file ${from}.`);
  const folder = await mkdtemp(join(tmpdir(), 'farhire-import-'));
  try {
    if (isUrl)
      return await work(await downloadPages({ config: await settingsFor(config, from) }, from, folder));
    await pipeline(createReadStream(from), createWriteStream(join(folder, 'jobs')));
    await work([join(folder, 'jobs')]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A new employer gets the file's company name only where their address shows that it is theirs. */
function newCompanyName({ company, employer }: ImportArguments, { companyName }: Survey): string {
  const domain = employer.replace(/.*@/, '');
  const isTheirs = companyName && domain.split('.').map(compact).includes(compact(companyName));
  return company ?? (isTheirs ? companyName : domain);
}

function emptyTarget(companyName: string): Target {
  return {
    companyName,
    warnings: [],
    write: (drafts) =>
      Promise.resolve({
        outcomes: drafts.map((draft) => ({
          draft,
          result: 'created',
          keptEdits: false,
          isBare: draft.isBare,
          changes: {},
        })),
        jobs: () => Promise.resolve(drafts.map((draft) => previewOf(draft, companyName))),
      }),
  };
}

function shownAs(draft: Draft, chosen: string | undefined, ownName: string): Draft {
  const name = chosen ?? draft.columns.companyName;
  const { fields = [] } = draft.traits;
  return {
    ...draft,
    ...(chosen && { traits: { ...draft.traits, fields: [...fields, 'companyName'] } }),
    columns: { ...draft.columns, companyName: name && compact(name) !== compact(ownName) ? name : null },
  };
}

async function importRows(
  options: ImportArguments,
  { reading, results }: List,
  survey: Survey,
  target: Target,
): Promise<void> {
  const warnings = [
    ...target.warnings,
    ...(reading.warnings ?? []),
    ...(survey.total === 0 ? ['The file lists no jobs.'] : []),
  ];
  const report = options.printsJson
    ? jsonReport()
    : textReport(FORMAT_NAMES[reading.format], options.isDryRun);
  const settled = batchSettler();
  let counts = NO_COUNTS;
  await withProgress(async (progress) => {
    for await (const batch of batchesOf(results(), warnings)) {
      const drafts = batch.drafts.map((draft) => shownAs(draft, options.company, target.companyName));
      const written = await target.write(drafts);
      const reported = settled(batch, written.outcomes);
      counts = counted(counts, reported, written.outcomes);
      await report.add(reported, written);
      const { created, updated, unchanged, skipped } = counts;
      if (!options.printsJson) progress('Rows read', created + updated + unchanged + skipped, survey.total);
    }
  });
  await report.end(counts);
}

async function importFile(config: Config, options: ImportArguments, pages: Pages): Promise<void> {
  const name = isAddress(options.from) ? options.from : basename(options.from);
  const open = (choices: ImportChoices): Promise<Reading> =>
    openPages(pages, (columns) => mappingWith(choices, columns));
  const columns = options.map.size > 0 ? (await open({})).columns : undefined;
  const given = { ...options, mapping: columns && chosenMapping(options.map, columns) };

  let opened: { context: Context; close: () => Promise<void> } | undefined;
  // A file that is refused, or a dry run, must not create an installation.
  async function connect(): Promise<Context> {
    opened ??= await (await import('../open-context.js')).openContext(config);
    return opened.context;
  }
  const loadTargets = () => import('./import/target.js');
  async function lastChoices(): Promise<ImportChoices> {
    if (!isInstalled(config)) return {};
    const membership = await (await loadTargets()).membershipOfAddress(await connect(), options.employer);
    return membership ? recallList(await connect(), membership.companyId, name, open) : {};
  }

  async function importList(
    { reading, survey, results }: SurveyedList,
    choices: ImportChoices,
  ): Promise<void> {
    const employer = { email: options.employer, companyName: newCompanyName(options, survey) };
    const list = { name, source: sourceOf(reading, options.source), reading, choices, results };

    const target = options.isDryRun
      ? opened && (await (await loadTargets()).rehearsalTarget(opened.context, employer.email, list))
      : await (await loadTargets()).employerTarget(await connect(), employer, list);
    await importRows(options, list, survey, target ?? emptyTarget(employer.companyName));
  }

  try {
    const choices = withRemembered(given, await lastChoices());
    const reading = await open(choices);
    const problem = missingTitle(reading);
    if (problem) throw new UsageError(`${problem} Name it with --map "HEADER=title".`);
    const path = join(tmpdir(), `farhire-import-${randomUUID()}`);
    await withSpool(reading, { path, choices, now: new Date() }, (list) => importList(list, choices));
  } finally {
    await opened?.close();
  }
}

export async function run(args: string[]): Promise<void> {
  const options = readArguments(args);
  // Whoever has the command line needs no operator's approval.
  const config: Config = { ...readConfig(process.env), APPROVE_FIRST_JOB: 'off' };
  try {
    await withFile(config, options.from, (pages) => importFile(config, options, pages));
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  }
}
