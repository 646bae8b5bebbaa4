import { open, rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import type { ImportChoices } from '../../../core/contract/schemas/imports.js';
import { blockWriter, itemsIn } from './blocks.js';
import { type Drafting, type DraftingTask, startDrafting } from './drafting-thread.js';
import { type RowResult, rowResults } from './drafts.js';
import type { Reading, StatedPosting } from './posting.js';
import { statedPostings, type Survey, surveyor } from './survey.js';

/** Starting a thread takes about as long as working out this many bytes of rows. */
const LEAST_BYTES_FOR_THREAD = 2 * 1024 * 1024;

/** A file that has proved readable to its end. */
export interface SurveyedList {
  reading: Reading;
  survey: Survey;
  /** Starts from the top at each call. */
  results: () => AsyncIterable<RowResult>;
}

interface Spooling {
  path: string;
  choices: ImportChoices;
  now: Date;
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

async function spool<Result>(
  given: Reading,
  task: Pick<DraftingTask, 'choices' | 'now' | 'postingsFd' | 'resultsFd'>,
  work: (list: SurveyedList) => Promise<Result>,
): Promise<Result> {
  const { see, soFar } = surveyor(given);
  const { format, source, isExport, columns } = given;
  let drafting: Drafting | undefined;
  let [savedBytes, nextLook] = [0, LEAST_BYTES_FOR_THREAD];
  const writer = blockWriter<StatedPosting>(task.postingsFd, (end, ends) => {
    savedBytes = end;
    drafting?.offer(ends);
  });

  /** The first rows mostly give the hints that all do, so the thread doesn't wait for the rest. Where they don't, it starts again. */
  async function draftWithHintsSoFar(): Promise<void> {
    const { hints } = soFar();
    nextLook *= 2;
    if (isDeepStrictEqual(drafting?.hints, hints)) return;
    await drafting?.stop();
    drafting = startDrafting({ ...task, reading: { format, source, isExport, columns }, hints });
  }

  try {
    // The file is read to its end before anything is written, so that a broken one changes nothing.
    for await (const row of statedPostings(given)) {
      see(row);
      await writer.add(row);
      if (savedBytes >= nextLook) await draftWithHintsSoFar();
    }
    const postings = await writer.end();
    const survey = soFar();
    if (savedBytes >= LEAST_BYTES_FOR_THREAD) await draftWithHintsSoFar();
    drafting?.offer([...postings.ends, null]);
    const reading: Reading = { ...given, spooled: () => itemsIn(postings) };
    const results = drafting?.results ?? (() => rowResults(reading, survey.hints, task.choices, task.now));
    return await work({ reading, survey, results });
  } finally {
    await drafting?.stop();
  }
}

/** An import goes through its rows up to four times. This parses the file once, and keeps the rows at `path` for `work`. */
export function withSpool<Result>(
  given: Reading,
  { path, choices, now }: Spooling,
  work: (list: SurveyedList) => Promise<Result>,
): Promise<Result> {
  return withNamelessFile(path, (postingsFd) =>
    withNamelessFile(path, (resultsFd) => spool(given, { choices, now, postingsFd, resultsFd }, work)),
  );
}
