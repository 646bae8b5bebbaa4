import type { Readable } from 'node:stream';
import { MAX_IMPORT_BYTES } from '../../../../core/contract/limits.js';
import type { ImportChoices, ImportColumn } from '../../../../core/contract/schemas/imports.js';
import type { Context } from '../../../context.js';
import { withScratchFile } from '../../../platform/files/scratch.js';
import { enqueue } from '../../../platform/outbox/task.js';
import { eraseBytesTask } from '../../files/remove-files.js';
import { openReading } from '../open-reading.js';
import type { Mapping, Reading } from '../posting.js';
import { tooLarge } from '../sources/download.js';
import { surveyOf } from '../survey.js';
import type { ImportRow } from '../tables.js';

export const DRAFT_LIFETIME_SECONDS = 24 * 3600;

function withCopy<Result>(
  context: Context,
  content: Readable,
  work: (path: string) => Promise<Result>,
): Promise<Result> {
  return withScratchFile(context, content, { maxBytes: MAX_IMPORT_BYTES, refusal: tooLarge() }, ({ path }) =>
    work(path),
  );
}

/** By header, so that a subscribed table may gain or reorder columns. */
function mappingWith({ mapping = [] }: ImportChoices, columns: ImportColumn[]): Mapping {
  return columns.map((column, index) => {
    const chosen = [mapping[index], ...mapping].find((entry) => entry?.header === column.header);
    return (chosen ?? column).field;
  });
}

/** Keeps a file for an import, once all of it has proved readable. */
export function keepFile(
  context: Context,
  importId: string,
  content: Readable,
): Promise<Pick<ImportRow, 'format' | 'totalRows'>> {
  return withCopy(context, content, async (path) => {
    const reading = await openReading(path);
    const { total } = await surveyOf(reading);
    // Queued first, so that the bytes go whatever becomes of the import or its company.
    await enqueue(context, eraseBytesTask, { ids: [importId] }, { delaySeconds: 2 * DRAFT_LIFETIME_SECONDS });
    await context.files.put(importId, path);
    return { format: reading.format, totalRows: total };
  });
}

export async function withReading<Result>(
  context: Context,
  importId: string,
  choices: ImportChoices,
  work: (reading: Reading) => Promise<Result>,
): Promise<Result> {
  return withCopy(context, await context.files.read(importId), async (path) =>
    work(await openReading(path, (columns) => mappingWith(choices, columns))),
  );
}
