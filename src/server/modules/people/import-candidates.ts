import { setImmediate } from 'node:timers/promises';
import type { CandidateField } from '../../../core/contract/hiring-vocabulary.js';
import type { ParsedInput } from '../../../core/contract/route.js';
import type { CandidateImport } from '../../../core/contract/schemas/people.js';
import { searchKey } from '../../../core/domain/fold-text.js';
import { fullName } from '../../../core/domain/text.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import { type Context, inTransaction, timestamp } from '../../context.js';
import { setOf } from '../../platform/database/text-filter.js';
import { invalid } from '../../refusal.js';
import { insertPerson, move, quietly, seenApplications, sourceOfAddition } from '../applications/index.js';
import { oneLine, orderShownBy, quoted, stated, storable } from '../imports/index.js';
import { type Employer, holdStages, readOwnSummary, readStagedJobs } from '../jobs/index.js';
import { type CandidateMapping, candidateMappingOf } from './candidate-columns.js';
import { type CandidateRow, readCandidateRow, type RowReading } from './candidate-rows.js';
import { readCandidateTable } from './candidate-table.js';

const ADDED_AT_ONCE = 20;
const READ_AT_ONCE = 500;
const PREVIEWED = 20;

/** Knows a job by its id, its id in the list that it was imported from, or its title. */
async function jobFinder(
  context: Context,
  admin: Employer,
  names: string[],
  chosenId?: string,
): Promise<RowReading['jobFor']> {
  if (chosenId) await readOwnSummary(context, admin, chosenId);
  const all = await context.db
    .selectFrom('jobs')
    .select(['id', 'title', 'externalId', 'status'])
    .where('companyId', '=', admin.companyId)
    .execute();
  const wanted = new Set(names.map(searchKey));
  const fitting = new Map<string, typeof all>();
  for (const job of all)
    for (const key of new Set([job.id, searchKey(job.externalId ?? ''), searchKey(job.title)]))
      if (key && wanted.has(key)) fitting.set(key, [...(fitting.get(key) ?? []), job]);
  const jobs = await readStagedJobs(context, [
    chosenId ?? '',
    ...[...fitting.values()].flat().map(({ id }) => id),
  ]);

  return (named) => {
    if (!named) return jobs.get(chosenId ?? '') ?? 'It names no job. Choose one for such rows.';
    const found = fitting.get(searchKey(named)) ?? [];
    const preferred =
      [
        found.filter(({ id }) => id === chosenId),
        found.filter(({ status }) => status === 'active'),
        found,
      ].find((some) => some.length > 0) ?? [];
    if (preferred.length > 1)
      return `Several jobs are called ${quoted(named)}. Choose the one that is meant, or give its id.`;
    return jobs.get(preferred[0]?.id ?? '') ?? `You have no job ${quoted(named)}.`;
  };
}

async function addBatch(tx: Context, admin: Employer, batch: CandidateRow[]): Promise<number> {
  const jobIds = batch.map(({ job }) => job.id);
  await holdStages(tx, jobIds);
  const jobs = await readStagedJobs(tx, jobIds);
  let added = 0;
  for (const { addition, place } of batch) {
    const { row, isRepeat } = await insertPerson(tx, admin, addition);
    const job = jobs.get(row.jobId);
    if (isRepeat || !job) continue;
    added += 1;
    const stage = job.stages.find(({ id }) => id === place.stage?.id) ?? null;
    if (place.status !== 'new') await move(tx, row, job, { status: place.status, stage }, quietly(null));
  }
  return added;
}

function problemOf(mapping: CandidateMapping): string | null {
  if (!mapping.includes('email')) return 'Choose the column that holds the email address.';
  return mapping.some((field) => /name$/i.test(field ?? ''))
    ? null
    : 'Choose the column that holds the name.';
}

/** It works in short transactions. One that is cut off is completed by sending the file again. */
export async function importCandidates(
  context: Context,
  admin: Employer,
  path: string,
  choices: ParsedInput<'importCandidates'>,
): Promise<CandidateImport> {
  const { headers, rows, warnings: fileWarnings } = await readCandidateTable(path);
  const mapping = choices.mapping
    ? headers.map((_header, index) => choices.mapping?.[index] ?? null)
    : candidateMappingOf(headers);
  const columns = headers.map((header, index) => ({
    header: storable(header.slice(0, 100)),
    field: mapping[index] ?? null,
    example: storable(
      oneLine(rows.find(({ cells }) => stated(cells[index]))?.cells[index]?.slice(0, 120) ?? ''),
    ),
  }));
  const report: CandidateImport = {
    columns,
    problem: problemOf(mapping),
    added: 0,
    known: 0,
    rows: [],
    skipped: [],
    warnings: [],
  };
  const isDry = choices.dryRun === 'true';
  if (report.problem && !isDry) throw invalid({ mapping: report.problem });
  if (report.problem) return report;

  const cellsOf = (field: CandidateField): string[] =>
    rows.map(({ cells }) => oneLine(stated(cells[mapping.indexOf(field)]) ?? ''));
  const reading: RowReading = {
    ...{ headers, mapping, now: timestamp(context) },
    dateOrder: cellsOf('appliedOn').map(orderShownBy).find(Boolean) ?? null,
    jobFor: await jobFinder(context, admin, cellsOf('job'), choices.jobId),
  };
  const unread = columns
    .filter(({ field, example }) => !field && example)
    .map(({ header }) => quoted(header));
  const warned = new Map<string, number[]>(
    [
      ...fileWarnings,
      ...(unread.length > 0 ? [`These columns are not read: ${unread.join(', ')}.`] : []),
    ].map((text) => [text, []]),
  );
  const firstRows = new Map<string, number>();
  const fresh: CandidateRow[] = [];

  for (let start = 0; start < rows.length; start += READ_AT_ONCE) {
    await setImmediate();
    const read = rows.slice(start, start + READ_AT_ONCE).flatMap((line) => {
      const warnings: string[] = [];
      const result = readCandidateRow(reading, line, (text) => warnings.push(text));
      const key = typeof result === 'string' ? '' : `${result.job.id} ${result.addition.email}`;
      const twin = firstRows.get(key);
      if (typeof result === 'string' || twin) {
        report.skipped.push({
          row: line.row,
          reason: typeof result === 'string' ? result : `Row ${twin} has the same address and job.`,
        });
        return [];
      }
      firstRows.set(key, line.row);
      for (const text of new Set(warnings)) warned.set(text, [...(warned.get(text) ?? []), line.row]);
      return result;
    });
    const held = await seenApplications(context, admin)
      .select(['jobId', 'email'])
      .where(
        'email',
        'in',
        setOf(
          context.engine,
          read.map(({ addition }) => addition.email),
        ),
      )
      .execute();
    const known = new Set(held.map(({ jobId, email }) => `${jobId} ${email}`));
    fresh.push(...read.filter(({ job, addition }) => !known.has(`${job.id} ${addition.email}`)));
  }

  let added = isDry ? fresh.length : 0;
  for (let start = 0; !isDry && start < fresh.length; start += ADDED_AT_ONCE) {
    await setImmediate();
    added += await inTransaction(context, (tx) =>
      addBatch(tx, admin, fresh.slice(start, start + ADDED_AT_ONCE)),
    );
  }
  return {
    ...report,
    added,
    known: firstRows.size - added,
    rows: fresh.slice(0, PREVIEWED).map(({ row, addition, job, place }) => ({
      ...{ row, name: fullName(addition), email: addition.email, jobTitle: job.title },
      place: place.stage?.name ?? STATUS_NAMES[place.status],
      source: sourceOfAddition(addition),
    })),
    warnings: [...warned].map(([text, numbers]) => ({ text, rows: numbers })),
  };
}
