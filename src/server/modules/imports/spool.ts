import { open, rm } from 'node:fs/promises';
import type { ImportChoices } from '../../../core/contract/schemas/imports.js';
import { blockWriter, itemsIn } from './blocks.js';
import { startDrafting } from './drafting-thread.js';
import { type RowResult, rowResults } from './drafts.js';
import type { Reading, StatedPosting } from './posting.js';
import { statedPostings, type Survey, surveyOf } from './survey.js';

/** Starting a thread takes about as long as working out this many bytes of rows. */
const LEAST_BYTES_FOR_THREAD = 2 * 1024 * 1024;

/** A file that has proved readable to its end. */
export interface SurveyedList {
  reading: Reading;
  survey: Survey;
  /** Starts from the top at each call. */
  results: () => AsyncIterable<RowResult>;
}

async function withNamelessFile<Result>(
  path: string,
  work: (fd: number) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, 'wx+', 0o600);
  try {
    // The open file stays usable, and a process that is killed leaves nothing behind.
    await rm(path);
    return await work(file.fd);
  } finally {
    await file.close();
  }
}

/** An import goes through its rows up to four times. This parses the file once, and keeps the rows at `path` for `work`. */
export function withSpool<Result>(
  given: Reading,
  { path, choices, now }: { path: string; choices: ImportChoices; now: Date },
  work: (list: SurveyedList) => Promise<Result>,
): Promise<Result> {
  return withNamelessFile(path, async (postingsFd) => {
    const writer = blockWriter<StatedPosting>(postingsFd);
    async function* recorded(): AsyncGenerator<StatedPosting> {
      for await (const stated of statedPostings(given)) {
        await writer.add(stated);
        yield stated;
      }
    }
    const survey = await surveyOf({ ...given, spooled: recorded });
    const postings = await writer.end();
    const reading: Reading = { ...given, spooled: () => itemsIn(postings) };
    if ((postings.ends.at(-1) ?? 0) < LEAST_BYTES_FOR_THREAD)
      return work({ reading, survey, results: () => rowResults(reading, survey, choices, now) });

    return withNamelessFile(path, (fd) => {
      const { format, source, isExport, columns } = given;
      const task = { reading: { format, source, isExport, columns }, postings, survey, choices, now, fd };
      const { results, stop } = startDrafting(task);
      return work({ reading, survey, results }).finally(stop);
    });
  });
}
