import { rowResults } from '../../../src/server/modules/imports/drafts.js';
import { previewOf } from '../../../src/server/modules/imports/job-preview.js';
import { openReading } from '../../../src/server/modules/imports/open-reading.js';
import { surveyOf } from '../../../src/server/modules/imports/survey.js';
import { saved } from '../../support/imports.js';

/** What a dry run makes of a file's bytes. */
export async function readFile(content, choices = {}) {
  const reading = await openReading(await saved(content));
  const read = { format: reading.format, jobs: [], skipped: [], warnings: [...(reading.warnings ?? [])] };
  for await (const result of rowResults(reading, (await surveyOf(reading)).hints, choices, new Date())) {
    if ('reason' in result) read.skipped.push({ row: result.row, reason: result.reason });
    else read.jobs.push(previewOf(result, 'Own'));
    read.warnings.push(...result.warnings.map((text) => `${result.row}: ${text}`));
  }
  return read;
}

/** The job that a list of one row with these fields gives. */
export async function jobIn(fields) {
  return (await readFile(JSON.stringify([{ title: 'Baker', description: 'Join us.', ...fields }]))).jobs[0];
}
